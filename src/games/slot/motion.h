#pragma once

#include "view_model.h"

/* A slot machine's clockwork: when its reels stop, and what is heard as the show goes on. */

void motion_stand_still(struct slot *slot);
void motion_start(struct slot *slot, millis now);
/* The outcome is saved, so the reels may stop. */
void motion_confirm(struct slot *slot, millis now);
void motion_hurry(struct slot *slot, millis now);
void motion_skip_placard(struct slot *slot, millis now);

/* When the reels will be still; NEVER while that waits on the disk. */
millis motion_stops_at(const struct slot *slot);

/* Whether a press must not play yet, as it would hide what the player should see. It may bring
 * that on sooner. */
bool motion_holds_play(struct slot *slot, millis now);

struct pace motion_tick(struct slot *slot, millis now);
