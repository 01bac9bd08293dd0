#pragma once

#include <kioskade/base/transform.h>
#include <kioskade/cabinet/desk.h>
#include <kioskade/kit/screen.h>
#include <kioskade/store/store.h>

/* Everything between input and the scene: the games, the screens around them, and what a press or
 * a touch means on each. Coordinates are the player's. */
struct cabinet;

/* All four must outlast the cabinet. */
struct cabinet *cabinet_open(const struct settings *settings, struct store *store,
                             struct random *random, struct desk *desk, millis now,
                             struct problems *problems);
void cabinet_close(struct cabinet *cabinet);

/* Takes up changed settings. Sprites drawn for the old ones must be forgotten. */
void cabinet_reconfigure(struct cabinet *cabinet, millis now, struct problems *problems);

/* Takes up changed bindings alone. */
void cabinet_label_buttons(struct cabinet *cabinet);

/* Resumes a store that can, and starts the games again from its ledger. */
void cabinet_resume(struct cabinet *cabinet, millis now);

void cabinet_resize(struct cabinet *cabinet, struct size size);
void cabinet_set_buttons(struct cabinet *cabinet, enum button_family family);

struct pace cabinet_advance(struct cabinet *cabinet, millis now);

/* As of the last advance. The caller may draw on top. */
struct scene *cabinet_scene(struct cabinet *cabinet);

/* Changes when the screen or its page does, and so what may be shown next. Never 0. */
uint64_t cabinet_page(const struct cabinet *cabinet);

/* Fills the scene with one batch of what later frames may show; false past the last batch. */
bool cabinet_preload(struct cabinet *cabinet, size_t batch, struct scene *scene);

void cabinet_signal(struct cabinet *cabinet, const struct signal_event *event, millis now);
void cabinet_device_gone(struct cabinet *cabinet, uint32_t device);
void cabinet_press(struct cabinet *cabinet, enum action action, millis now);
void cabinet_touch(struct cabinet *cabinet, enum touch_phase phase, struct point point, millis now);

/* Somebody is there. True if that ends attract mode. */
bool cabinet_stir(struct cabinet *cabinet, millis now);

/* Whether the screen has been idle long enough to be switched off. */
bool cabinet_is_dark(const struct cabinet *cabinet);

/* Which switches are stuck, in an operator's words; empty if none is. */
void cabinet_describe_stuck(const struct cabinet *cabinet, millis now, char *out, size_t size);

uint32_t cabinet_take_sounds(struct cabinet *cabinet);
uint32_t cabinet_lamps(const struct cabinet *cabinet);

/* Goes to a game, or "lobby", as if it were chosen. False if there is no such place. */
bool cabinet_go_to(struct cabinet *cabinet, const char *name, millis now);
bool cabinet_offers(const struct cabinet *cabinet, const char *name);

/* Rectangles are given on the panel. */
void cabinet_dump(struct cabinet *cabinet, const struct transform *transform, FILE *out);
