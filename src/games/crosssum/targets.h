#pragma once

#include "model.h"

/* Chooses the targets of the game's grid. False if it holds too few, or none that bears out a twist
 * of the targets. If choosy, false too when no solution uses what a twist has put in the grid. */
bool targets_choose(struct crosssum *game, bool is_choosy, const struct crosssum_world *world);
void targets_shuffle(struct crosssum *game, struct random *random);

/* The easiest run that shows the grid's twist and gives no target away. False if there is none. */
bool targets_find_example(const struct crosssum *game, const struct crosssum_world *world,
                          struct run *example);
