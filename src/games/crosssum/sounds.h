#pragma once

#include <kioskade/kit/sounds.h>

extern const struct sound right_sound, wrong_sound, low_time_sound, last_seconds_sound;
extern const struct sound *const crosssum_sounds[];
