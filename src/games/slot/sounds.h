#pragma once

#include <kioskade/kit/sounds.h>

extern const struct sound spin_sound, reel_stop_sound, win_big_sound, win_jackpot_sound,
    win_count_sound, free_spins_sound;
extern const struct sound *const slot_sounds[];
