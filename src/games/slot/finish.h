#pragma once

#include "view_model.h"

/* A game is scored by its best balance, unless it cheated or never rose above the start. */
struct goal slot_goal(const struct slot *slot, const struct slot_state *state);

/* The end of a game. The state's `best` is cleared, so that it is entered only once. */
struct ending slot_finish(const struct slot *slot, struct slot_state *state, struct change *change);

/* From the first spin until the end is shown and signed. */
bool slot_is_in_hand(const struct slot *slot);

/* Adds to the change whatever makes a game that was walked away from a fresh one. */
void slot_abandon(const struct slot *slot, struct change *change);
