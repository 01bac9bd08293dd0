#pragma once

#include "scan.h"

#include <kioskade/kit/screen.h>

enum { ROUTER_DEPTH = 8 };

/* The stack of screens. Only the top one runs: it is left when covered and entered when uncovered.
 * Presses and touches are matched against the controls of its last view. */
struct router {
    struct router_level {
        struct screen screen;
        char focus[CONTROL_ID_SIZE];
        uint64_t page;
        enum action last_action; /* that worked a control; ACTION_NONE for a finger */
        millis repeats_until;    /* until then, more of the same is probably on its way */
        millis guarded_until;    /* until then, that works no guarded control */
    } stack[ROUTER_DEPTH];
    size_t depth;
    struct scene_context context;
    char touched[SEAT_COUNT][CONTROL_ID_SIZE]; /* where each finger came down */
    millis pressed_until;
    struct scan scan;
    struct scene scene;
};

struct screen router_top(const struct router *router);
void router_push(struct router *router, struct screen screen, millis now);
void router_pop(struct router *router, millis now);
void router_clear(struct router *router, millis now);

/* Empties the stack, and gives its top for laying on the next one. That screen notices neither. */
struct router_level router_lift(struct router *router);
void router_lay(struct router *router, const struct router_level *level, millis now);

/* Puts another in the place of a screen that is covered, if it is in the stack. */
void router_replace(struct router *router, struct screen old, struct screen new);

/* Ticks the top screen and takes its view. */
struct pace router_advance(struct router *router, millis now);

/* The control that a button would work, or that the stick would move to; NULL if none. */
const struct control *router_control_for(const struct router *router, enum action action);

/* The scene must be up to date for these. They return true if a control was worked. */
bool router_press(struct router *router, enum action action, millis now);
bool router_press_on(struct router *router, uint32_t device, enum action action, millis now);
bool router_touch(struct router *router, enum player_seat seat, enum touch_phase phase,
                  struct point point, millis now);
