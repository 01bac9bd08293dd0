#pragma once

#include "grid.h"

#include <kioskade/base/input_signal.h>
#include <kioskade/ui/scene.h>

/* The run that the player is choosing: by dragging, by taps, or by stick and button. Zeroed,
 * nothing is chosen. */
struct selection {
    enum player_seat seat; /* whose grid it is on */
    bool is_anchored;
    struct place anchor;
    struct place reached; /* the last cell that was picked */
    bool began_wrongly;   /* the last try started on + × or ÷ */
    bool is_bent;         /* the latest drag left its line */

    /* While a finger is down on the grid. */
    bool is_touching, is_dragging;
    struct place pressed, end;
    struct point pressed_at;
};

/* "cell-ROW-COLUMN"; the second seat's begin "cell-b-". */
void cell_name(enum player_seat seat, struct place place, char id[CONTROL_ID_SIZE]);

/* A cell's control carries its place as its value. */
int32_t place_to_value(struct place place);
struct place place_from_value(int32_t value);

/* These return true when the player has finished a run. One that is picked a cell or a number at a
 * time is not finished while it is on its way to the target. */
bool selection_pick(struct selection *selection, const struct grid *grid, struct rational target,
                    struct place place, struct run *run);
bool selection_touch(struct selection *selection, const struct grid *grid, struct rational target,
                     const struct scene *scene, enum touch_phase phase, struct point point,
                     struct run *run);

/* The run so far. With a stick it reaches to the focus, which may be NULL. */
bool selection_run(const struct selection *selection, const struct place *focus, struct run *run);
