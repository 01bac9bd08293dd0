#pragma once

#include <kioskade/base/sound.h>

/* The cabinet's own sounds, and those that any game may use. */
extern const struct sound press_sound, coin_sound, win_small_sound, win_medium_sound,
    game_over_sound, record_sound, speaker_test_sound;

/* All of them, then NULL. */
extern const struct sound *const cabinet_sounds[];

/* Adds those names that are new to a list that ends with NULL. The sounds may be NULL. */
void sounds_add_names(const char *names[SOUND_NAMES_LIMIT], const struct sound *const *sounds);
