#pragma once

#include "../../slot/model.h"

#include <kioskade/kit/game.h>
#include <kioskade/kit/gifts.h>

extern const struct meter stand_meters[];
extern const char *const stand_columns[];

/* Adds the reels, the meters and the history's row. `left` is of the prize that was won, if any. */
void stand_save_spin(const struct slot_rules *rules, const struct slot_outcome *outcome,
                     const struct claim *claim, int64_t left, struct change *change);

/* False if the play is not a stand's. */
bool stand_word_play(const struct play *play, struct play_words *words);
