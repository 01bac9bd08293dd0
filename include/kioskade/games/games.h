#pragma once

#include <kioskade/kit/screen.h>

extern const struct game_type shapes_game;
extern const struct game_type reels_game;
extern const struct game_type crosssum_game;

/* Whether every game that the settings enable could be opened. */
bool games_check(const struct settings *settings, struct problems *problems);
