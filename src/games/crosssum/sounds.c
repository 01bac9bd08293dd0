#include "sounds.h"

#include <kioskade/base/notes.h>

static const struct note right[] = {
    {0, 200, TIMBRE_MARIMBA, G5, 0.32},
    {85, 380, TIMBRE_BELL, D6, 0.28},
};
const struct sound right_sound = SOUND("right", right);

/* Low and soft: children hear this one. */
static const struct note wrong[] = {
    {0, 170, TIMBRE_MARIMBA, E4, 0.34},
    {130, 300, TIMBRE_MARIMBA, C4, 0.36},
};
const struct sound wrong_sound = SOUND("wrong", wrong);

static const struct note low_time[] = {
    {0, 90, TIMBRE_WOOD, A5, 0.26},
    {0, 160, TIMBRE_MARIMBA, A4, 0.16},
};
const struct sound low_time_sound = SOUND("low-time", low_time);

/* Twice a second, and higher. */
static const struct note last_seconds[] = {
    {0, 90, TIMBRE_WOOD, E6, 0.28},    {0, 200, TIMBRE_BELL, E5, 0.20},
    {0, 140, TIMBRE_THUD, C3, 0.24},   {500, 90, TIMBRE_WOOD, E6, 0.28},
    {500, 200, TIMBRE_BELL, E5, 0.20},
};
const struct sound last_seconds_sound = SOUND("last-seconds", last_seconds);

const struct sound *const crosssum_sounds[] = {&right_sound, &wrong_sound, &low_time_sound,
                                               &last_seconds_sound, NULL};
