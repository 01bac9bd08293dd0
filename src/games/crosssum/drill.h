#pragma once

#include "model.h"

/* Deals the next few facts, and builds a grid in which they are the answers. */
void drill_deal(struct crosssum *game, const struct crosssum_world *world);
