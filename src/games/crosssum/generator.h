#pragma once

#include "model.h"

/* Both set the stage, level, twist, grid and targets, and nothing else. Every loop is bounded: a
 * twist that no grid bears out is dropped, and the last resort is a grid built around three facts.
 */
void generator_first(struct crosssum *game, const struct crosssum_world *world);
void generator_next(struct crosssum *game, const struct crosssum_world *world);
