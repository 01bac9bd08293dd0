#pragma once

#include "../machine.h"

#include <kioskade/kit/game.h>

/* A machine that gives prizes is played as a stand: a game type of its own, which goes by the name
 * and the IDs of Reels. This finishes loading one. */
bool stand_load(struct game *game, const struct machine *machine, const struct loading *loading);
