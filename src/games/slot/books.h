#pragma once

#include <kioskade/kit/game.h>

/* What every slot machine declares in its game_type about the keys and plays that it saves. */

extern const struct meter slot_meters[], slot_readings[];

void slot_word_play(const struct play *play, struct play_words *words);
void slot_forfeit(const struct ledger *ledger, const char *id, struct change *change);
