#pragma once

#include "../amender.h"
#include "../shelf.h"

#include <kioskade/base/calendar.h>
#include <kioskade/cabinet/desk.h>
#include <kioskade/store/store.h>

/* The operator's menu: one screen, which shows one of its pages. */
struct service;

extern const struct screen_type service_screen;

/* What the menu works on. All of it must outlast the menu. */
struct service_parts {
    struct host *host;
    struct desk *desk;
    struct store *store;
    struct router *router;
    const struct shelf *shelf;
    struct amender *amender;
    const struct calendar *calendar;
};

struct service *service_create(struct service_parts parts, millis now);

/* No commit may be pending. */
void service_destroy(struct service *service);

bool service_is_open(const struct service *service);
/* Whether it is past the keypad, which any player may come upon. */
bool service_faces_operator(const struct service *service);

/* Whether it is open on a page that may stay so while the games change. */
bool service_outlasts_games(const struct service *service);

/* Opens on the first question, if the cabinet has yet to be set up. */
void service_greet_if_new(struct service *service, millis now);

/* Lists the first page's sprites while the menu is closed. */
void service_preload(const struct service *service, struct scene *scene);

/* The service button: opens the menu without the PIN, or closes it. */
void service_toggle(struct service *service, millis now);

/* Asks for the PIN, and then goes straight back to that game, with its next turn open. */
void service_ask_for_turn(struct service *service, const struct host *game, millis now);

/* These see all input first, on every screen. An edge for which the result is true is the menu's,
 * and must do nothing else. */
bool service_signal(struct service *service, const struct signal_event *event, millis now);
void service_touch(struct service *service, enum touch_phase phase, struct point point, millis now);
void service_device_gone(struct service *service, uint32_t device);

/* True if the coin was put in as a test, and must not be counted. */
bool service_takes_coin(struct service *service, millis now);
/* True, with a bit for each that is lit, while the menu itself works the button lamps. */
bool service_lights_lamps(const struct service *service, uint32_t *lamps);

/* Acts on long holds. Call it before the router advances. */
struct pace service_watch(struct service *service, millis now);
