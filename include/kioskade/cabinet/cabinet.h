#pragma once

#include <kioskade/base/calendar.h>
#include <kioskade/base/transform.h>
#include <kioskade/cabinet/desk.h>
#include <kioskade/games/lineup.h>
#include <kioskade/store/store.h>

/* Everything between input and the scene: the games, the screens around them, and what a press or
 * a touch means on each. Coordinates are the player's. */
struct cabinet;

/* All of it must outlast the cabinet. */
struct cabinet_parts {
    const struct settings *settings;
    struct store *store;
    struct random *random;
    const struct calendar *calendar;
    struct desk *desk;
};

/* It has no screen until it is stocked. */
struct cabinet *cabinet_open(struct cabinet_parts parts, millis now);
/* Waits for the disk. */
void cabinet_close(struct cabinet *cabinet);

/* Stops play, so that the games can be changed. Call it after each dispatch until it returns true:
 * then they are closed, nothing is pending, and cabinet_stock must follow. */
bool cabinet_clear_shelf(struct cabinet *cabinet, millis now);
/* Opens the games, on the settings and the ledger as they now are. The lineup must last until the
 * shelf is cleared. If it is empty, the excuse is shown. Older sprites must be forgotten. */
void cabinet_stock(struct cabinet *cabinet, const struct lineup *lineup, const char *excuse,
                   millis now);
/* Takes up changed bindings alone. */
void cabinet_label_buttons(struct cabinet *cabinet);
void cabinet_resize(struct cabinet *cabinet, struct size size);
void cabinet_set_buttons(struct cabinet *cabinet, enum button_family family);
void cabinet_set_touch(struct cabinet *cabinet, bool has_touch);

struct pace cabinet_advance(struct cabinet *cabinet, millis now);

/* As of the last advance. The caller may draw on top. */
struct scene *cabinet_scene(struct cabinet *cabinet);

/* Changes when the screen or its page does, and so what may be shown next. Never 0. */
uint64_t cabinet_page(const struct cabinet *cabinet);

/* Fills the scene with one batch of what later frames may show; false past the last batch. */
bool cabinet_preload(struct cabinet *cabinet, size_t batch, struct scene *scene);

void cabinet_signal(struct cabinet *cabinet, const struct signal_event *event, millis now);
void cabinet_device_gone(struct cabinet *cabinet, uint32_t device);
void cabinet_press(struct cabinet *cabinet, uint32_t device, enum action action, millis now);
/* Two fingers may be down at once. Whose each one is depends on where it lands. */
void cabinet_touch(struct cabinet *cabinet, enum player_seat finger, enum touch_phase phase,
                   struct point point, millis now);

/* Somebody is there. True if what they did must do no more: it ends attract mode, or it is after
 * hours. */
bool cabinet_stir(struct cabinet *cabinet, millis now);

/* Whether the screen should be switched off. */
bool cabinet_is_dark(const struct cabinet *cabinet);

/* Which switches are stuck, in an operator's words; empty if none is. */
void cabinet_describe_stuck(const struct cabinet *cabinet, millis now, char *out, size_t size);

/* Why nothing can be saved now, in a player's words; NULL if all is well. */
const char *cabinet_disk_trouble(const struct cabinet *cabinet);
/* Those that are counted and not yet saved. */
int64_t cabinet_coins_waiting(const struct cabinet *cabinet);
struct cues cabinet_take_sounds(struct cabinet *cabinet);
uint32_t cabinet_lamps(const struct cabinet *cabinet);

/* Goes to a game, or "lobby", as if it were chosen. False if there is no such place. */
bool cabinet_go_to(struct cabinet *cabinet, const char *name, millis now);

/* Rectangles are given on the panel. */
void cabinet_dump(struct cabinet *cabinet, const struct transform *transform, FILE *out);
