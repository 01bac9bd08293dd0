#pragma once

#include "view_model.h"

/* The end of a game: its best balance goes on the score table, unless it cheated or never rose
 * above the start. The state's `best` is cleared, so that it is entered only once. */
struct signing slot_finish(const struct slot *slot, struct slot_state *state,
                           struct change *change);

/* Adds to the change whatever makes a game that was walked away from a fresh one. */
void slot_abandon(const struct slot *slot, struct change *change);
