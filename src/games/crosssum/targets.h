#pragma once

#include "model.h"

/* Chooses the targets of the game's grid. False if it holds too few, or none that bears out a twist
 * of the targets. If choosy, false too when no solution uses what a twist has put in the grid. */
bool targets_choose(struct crosssum *game, bool is_choosy, const struct crosssum_world *world);
