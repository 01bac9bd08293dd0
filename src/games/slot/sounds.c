#include "sounds.h"

#include <kioskade/base/notes.h>

/* A ratchet that gathers speed and runs off, over a rising pair of notes. */
static const struct note spin[] = {
    {0, 130, TIMBRE_THUD, G3, 0.26},      {0, 40, TIMBRE_WOOD, C5, 0.18},
    {90, 40, TIMBRE_WOOD, D5, 0.19},      {120, 260, TIMBRE_MARIMBA, G4, 0.16},
    {165, 40, TIMBRE_WOOD, E5, 0.20},     {230, 40, TIMBRE_WOOD, G5, 0.19},
    {235, 420, TIMBRE_MARIMBA, D5, 0.13}, {288, 40, TIMBRE_WOOD, A5, 0.17},
    {341, 40, TIMBRE_WOOD, G5, 0.15},     {392, 40, TIMBRE_WOOD, A5, 0.13},
    {443, 40, TIMBRE_WOOD, G5, 0.11},     {494, 40, TIMBRE_WOOD, A5, 0.09},
    {545, 40, TIMBRE_WOOD, G5, 0.07},     {596, 40, TIMBRE_WOOD, A5, 0.05},
    {647, 40, TIMBRE_WOOD, G5, 0.03},
};
const struct sound spin_sound = SOUND("spin", spin);

/* The catch, and the reel settling against it. */
static const struct note reel_stop[] = {
    {0, 140, TIMBRE_THUD, C3, 0.42},
    {0, 45, TIMBRE_WOOD, C5, 0.20},
    {70, 40, TIMBRE_WOOD, G4, 0.06},
};
const struct sound reel_stop_sound = SOUND("reel-stop", reel_stop);

static const struct note win_big[] = {
    {0, 260, TIMBRE_MARIMBA, G4, 0.30},   {90, 260, TIMBRE_MARIMBA, C5, 0.30},
    {180, 260, TIMBRE_MARIMBA, E5, 0.30}, {270, 400, TIMBRE_BELL, G5, 0.30},
    {270, 330, TIMBRE_ORGAN, C4, 0.16},   {450, 260, TIMBRE_MARIMBA, A5, 0.28},
    {540, 400, TIMBRE_BELL, C6, 0.28},    {540, 360, TIMBRE_ORGAN, G3, 0.18},
    {720, 300, TIMBRE_BELL, D6, 0.26},    {900, 1100, TIMBRE_BELL, G6, 0.20},
    {900, 1100, TIMBRE_BELL, E6, 0.18},   {900, 1100, TIMBRE_BELL, C6, 0.14},
    {900, 1000, TIMBRE_ORGAN, C4, 0.15},  {900, 1000, TIMBRE_ORGAN, G4, 0.10},
};
const struct sound win_big_sound = SOUND("win-big", win_big);

static const struct note win_jackpot[] = {
    {0, 380, TIMBRE_BELL, C5, 0.28},      {0, 540, TIMBRE_ORGAN, C4, 0.20},
    {110, 380, TIMBRE_BELL, E5, 0.28},    {220, 380, TIMBRE_BELL, G5, 0.28},
    {330, 380, TIMBRE_BELL, C6, 0.28},    {550, 380, TIMBRE_BELL, D5, 0.28},
    {550, 540, TIMBRE_ORGAN, G3, 0.22},   {660, 380, TIMBRE_BELL, G5, 0.28},
    {770, 380, TIMBRE_BELL, A5, 0.28},    {880, 380, TIMBRE_BELL, D6, 0.28},
    {1100, 380, TIMBRE_BELL, E5, 0.28},   {1100, 540, TIMBRE_ORGAN, A3, 0.22},
    {1210, 380, TIMBRE_BELL, A5, 0.28},   {1320, 380, TIMBRE_BELL, C6, 0.28},
    {1430, 380, TIMBRE_BELL, E6, 0.28},   {1540, 240, TIMBRE_MARIMBA, G6, 0.20},
    {1650, 200, TIMBRE_THUD, C3, 0.16},   {1650, 1500, TIMBRE_ORGAN, C4, 0.17},
    {1650, 1500, TIMBRE_ORGAN, G4, 0.12}, {1650, 1500, TIMBRE_ORGAN, E5, 0.09},
    {1650, 1600, TIMBRE_BELL, C6, 0.18},  {1650, 1600, TIMBRE_BELL, G6, 0.14},
    {1870, 500, TIMBRE_METAL, C7, 0.14},  {2010, 500, TIMBRE_METAL, A6, 0.13},
    {2150, 500, TIMBRE_METAL, G6, 0.12},  {2290, 500, TIMBRE_METAL, E6, 0.11},
    {2430, 500, TIMBRE_METAL, G6, 0.09},  {2570, 500, TIMBRE_METAL, C7, 0.07},
};
const struct sound win_jackpot_sound = SOUND("win-jackpot", win_jackpot);

/* Again and again, while a large win counts up. */
static const struct note win_count[] = {
    {0, 70, TIMBRE_METAL, G6, 0.12},
    {0, 40, TIMBRE_WOOD, G5, 0.16},
};
const struct sound win_count_sound = SOUND("win-count", win_count);

/* A harp's run up, to a held chord. */
static const struct note free_spins[] = {
    {0, 300, TIMBRE_MARIMBA, G4, 0.22},   {70, 300, TIMBRE_MARIMBA, A4, 0.22},
    {140, 300, TIMBRE_MARIMBA, C5, 0.22}, {210, 300, TIMBRE_MARIMBA, D5, 0.22},
    {280, 300, TIMBRE_MARIMBA, E5, 0.22}, {350, 300, TIMBRE_BELL, G5, 0.22},
    {420, 300, TIMBRE_BELL, A5, 0.22},    {490, 300, TIMBRE_BELL, C6, 0.22},
    {640, 1200, TIMBRE_BELL, D6, 0.20},   {640, 1200, TIMBRE_BELL, G6, 0.16},
    {640, 1100, TIMBRE_ORGAN, G3, 0.16},  {640, 1100, TIMBRE_ORGAN, D5, 0.08},
};
const struct sound free_spins_sound = SOUND("free-spins", free_spins);

const struct sound *const slot_sounds[] = {&spin_sound,
                                           &reel_stop_sound,
                                           &win_big_sound,
                                           &win_jackpot_sound,
                                           &win_count_sound,
                                           &free_spins_sound,
                                           NULL};
