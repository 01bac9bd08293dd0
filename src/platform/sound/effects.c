/* The score. All of it is in one pentatonic scale, so effects that overlap still agree. */
#include "effects.h"

#include <kioskade/base/memory.h>

enum { C3 = 48, G3 = 55, A3 = 57 };
enum { C4 = 60, E4 = 64, G4 = 67, A4 = 69 };
enum { C5 = 72, D5 = 74, E5 = 76, G5 = 79, A5 = 81 };
enum { C6 = 84, D6 = 86, E6 = 88, G6 = 91, A6 = 93, C7 = 96 };

static const struct note press[] = {
    {0, 50, TIMBRE_WOOD, G5, 0.26},
};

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

/* The catch, and the reel settling against it. */
static const struct note reel_stop[] = {
    {0, 140, TIMBRE_THUD, C3, 0.42},
    {0, 45, TIMBRE_WOOD, C5, 0.20},
    {70, 40, TIMBRE_WOOD, G4, 0.06},
};

/* Each win is longer, fuller and higher than the one before. */
static const struct note win_small[] = {
    {0, 260, TIMBRE_MARIMBA, E5, 0.30},
    {90, 260, TIMBRE_MARIMBA, G5, 0.30},
    {180, 480, TIMBRE_BELL, C6, 0.30},
};

static const struct note win_medium[] = {
    {0, 260, TIMBRE_MARIMBA, C5, 0.30},   {90, 260, TIMBRE_MARIMBA, E5, 0.30},
    {180, 260, TIMBRE_MARIMBA, G5, 0.30}, {270, 300, TIMBRE_BELL, D6, 0.26},
    {420, 800, TIMBRE_BELL, E6, 0.26},    {420, 800, TIMBRE_BELL, C6, 0.18},
    {420, 700, TIMBRE_ORGAN, C4, 0.14},
};

static const struct note win_big[] = {
    {0, 260, TIMBRE_MARIMBA, G4, 0.30},   {90, 260, TIMBRE_MARIMBA, C5, 0.30},
    {180, 260, TIMBRE_MARIMBA, E5, 0.30}, {270, 400, TIMBRE_BELL, G5, 0.30},
    {270, 330, TIMBRE_ORGAN, C4, 0.16},   {450, 260, TIMBRE_MARIMBA, A5, 0.28},
    {540, 400, TIMBRE_BELL, C6, 0.28},    {540, 360, TIMBRE_ORGAN, G3, 0.18},
    {720, 300, TIMBRE_BELL, D6, 0.26},    {900, 1100, TIMBRE_BELL, G6, 0.20},
    {900, 1100, TIMBRE_BELL, E6, 0.18},   {900, 1100, TIMBRE_BELL, C6, 0.14},
    {900, 1000, TIMBRE_ORGAN, C4, 0.15},  {900, 1000, TIMBRE_ORGAN, G4, 0.10},
};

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

/* It strikes twice in the chute, and rings. */
static const struct note coin[] = {
    {0, 90, TIMBRE_METAL, A6, 0.20},
    {55, 90, TIMBRE_METAL, E6, 0.16},
    {125, 480, TIMBRE_METAL, C7, 0.24},
    {125, 300, TIMBRE_MARIMBA, C5, 0.16},
};

static const struct note right[] = {
    {0, 200, TIMBRE_MARIMBA, G5, 0.32},
    {85, 380, TIMBRE_BELL, D6, 0.28},
};

/* Low and soft: children hear this one. */
static const struct note wrong[] = {
    {0, 170, TIMBRE_MARIMBA, E4, 0.34},
    {130, 300, TIMBRE_MARIMBA, C4, 0.36},
};

static const struct note low_time[] = {
    {0, 90, TIMBRE_WOOD, A5, 0.26},
    {0, 160, TIMBRE_MARIMBA, A4, 0.16},
};

static const struct note game_over[] = {
    {0, 400, TIMBRE_MARIMBA, E5, 0.30},   {200, 400, TIMBRE_MARIMBA, D5, 0.29},
    {400, 400, TIMBRE_MARIMBA, C5, 0.28}, {660, 900, TIMBRE_BELL, A4, 0.26},
    {660, 900, TIMBRE_ORGAN, A3, 0.13},   {660, 900, TIMBRE_ORGAN, E4, 0.08},
};

static const struct effect effects[SOUND_COUNT] = {
    [SOUND_PRESS] = {press, COUNT_OF(press)},
    [SOUND_SPIN] = {spin, COUNT_OF(spin)},
    [SOUND_REEL_STOP] = {reel_stop, COUNT_OF(reel_stop)},
    [SOUND_WIN_SMALL] = {win_small, COUNT_OF(win_small)},
    [SOUND_WIN_MEDIUM] = {win_medium, COUNT_OF(win_medium)},
    [SOUND_WIN_BIG] = {win_big, COUNT_OF(win_big)},
    [SOUND_WIN_JACKPOT] = {win_jackpot, COUNT_OF(win_jackpot)},
    [SOUND_COIN] = {coin, COUNT_OF(coin)},
    [SOUND_RIGHT] = {right, COUNT_OF(right)},
    [SOUND_WRONG] = {wrong, COUNT_OF(wrong)},
    [SOUND_LOW_TIME] = {low_time, COUNT_OF(low_time)},
    [SOUND_GAME_OVER] = {game_over, COUNT_OF(game_over)},
};

const struct effect *effect_for(enum sound sound)
{
    return &effects[sound];
}
