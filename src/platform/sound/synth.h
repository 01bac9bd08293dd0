#pragma once

#include <stddef.h>
#include <stdint.h>

enum { SAMPLE_RATE = 48000, FRAMES_PER_MS = SAMPLE_RATE / 1000 };

enum timbre { TIMBRE_WOOD, TIMBRE_THUD, TIMBRE_MARIMBA, TIMBRE_BELL, TIMBRE_METAL, TIMBRE_ORGAN };

struct note {
    int32_t start_ms, length_ms;
    enum timbre timbre;
    int32_t pitch; /* as in MIDI: semitones, with 69 for 440 Hz */
    double gain;
};

struct effect {
    const struct note *notes;
    size_t count;
};

int32_t effect_frames(const struct effect *effect);

/* Adds `count` frames of the effect, from frame `from`. It keeps no state and stores no samples. */
void effect_add(const struct effect *effect, int32_t from, int32_t count, double *out);
