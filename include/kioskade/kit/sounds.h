#pragma once

#include <kioskade/base/sound.h>

/* The cabinet's own sounds, and those that any game may use. */
extern const struct sound press_sound, coin_sound, win_small_sound, win_medium_sound,
    game_over_sound, speaker_test_sound;

/* All of them, then NULL. */
extern const struct sound *const cabinet_sounds[];
