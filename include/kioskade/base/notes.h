#pragma once

#include <kioskade/base/memory.h>
#include <kioskade/base/sound.h>

/* What sounds are written with. */

enum timbre { TIMBRE_WOOD, TIMBRE_THUD, TIMBRE_MARIMBA, TIMBRE_BELL, TIMBRE_METAL, TIMBRE_ORGAN };

struct note {
    int32_t start_ms, length_ms;
    enum timbre timbre;
    int32_t pitch; /* as in MIDI: semitones, with 69 for 440 Hz */
    double gain;
};

/* One pentatonic scale, so that effects that overlap still agree. */
enum { C3 = 48, G3 = 55, A3 = 57 };
enum { C4 = 60, E4 = 64, G4 = 67, A4 = 69 };
enum { C5 = 72, D5 = 74, E5 = 76, G5 = 79, A5 = 81 };
enum { C6 = 84, D6 = 86, E6 = 88, G6 = 91, A6 = 93, C7 = 96 };

#define SOUND(name, notes)                                                                         \
    {                                                                                              \
        name, notes, COUNT_OF(notes)                                                               \
    }
