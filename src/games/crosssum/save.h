#pragma once

#include "model.h"

#include <kioskade/kit/game.h>

bool crosssum_is_saved(const struct ledger *ledger);

/* False if no game is in progress. */
bool crosssum_load(struct crosssum *game, const struct ledger *ledger);

/* These add to a change: the game as it stands (nothing in progress, once it is over); the meters
 * of a new game; and the history and meters of a verdict, on the grid it was given on. */
void crosssum_save(const struct crosssum *game, struct change *change);
void crosssum_save_start(struct change *change);
void crosssum_save_verdict(const struct grid *grid, const struct verdict *verdict, int64_t score,
                           struct change *change);

/* How operators see what is saved. */
extern const struct meter crosssum_meters[];
void crosssum_word_play(const struct play *play, struct play_words *words);
