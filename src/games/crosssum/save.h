#pragma once

#include "model.h"

#include <kioskade/kit/game.h>

bool crosssum_is_saved(const struct ledger *ledger);

/* False if no game is in progress. */
bool crosssum_load(struct crosssum *game, const struct ledger *ledger);

/* These add to a change: the game as it stands (nothing in progress, once it is over); the meters
 * of a new game; and the history and meters of a verdict, from the game before it. */
void crosssum_save(const struct crosssum *game, struct change *change);
void crosssum_save_start(const struct crosssum *game, struct change *change);
void crosssum_save_verdict(const struct crosssum *before, const struct verdict *verdict,
                           int64_t score, struct change *change);

/* How operators see what is saved. */
extern const struct meter crosssum_meters[];
extern const char *const crosssum_columns[];
void crosssum_word_play(const struct play *play, struct play_words *words);
