#pragma once

#include "synth.h"

#include <stdbool.h>

enum { MIXER_FRAMES = 10 * FRAMES_PER_MS, VOICES = 48, VOICES_PER_SOUND = 4 };

/* Zeroed, it is silent. */
struct mixer {
    struct voice {
        const struct sound *sound;
        int32_t frames_left; /* 0: the voice is free */
    } voices[VOICES];
    double gain;  /* glides to the volume */
    double level; /* the recent peak, for the limiter */
};

/* A sound whose voices are all in use is dropped, as cutting one would click. */
void mixer_start(struct mixer *mixer, const struct sound *sound);

bool mixer_is_playing(const struct mixer *mixer);

/* The next block, at a volume from 0 to 100. */
void mixer_fill(struct mixer *mixer, int32_t volume, int16_t out[MIXER_FRAMES]);
