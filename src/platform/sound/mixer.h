#pragma once

#include "synth.h"

#include <kioskade/config/settings.h>

enum { MIXER_FRAMES = 10 * FRAMES_PER_MS, VOICES = 48, VOICES_PER_SOUND = 4 };

/* Zeroed, it is silent. It holds the clips that it plays. */
struct mixer {
    struct voice {
        struct cue cue;
        int32_t frames_left; /* 0: the voice is free */
    } voices[VOICES];
    struct loop {
        struct clip *clip, *next; /* one fades out before the other fades in */
        int64_t frame;
        double fade;
    } music;
    double gain;  /* glides to the volume */
    double level; /* the recent peak, for the limiter */
};

/* A sound whose voices are all in use is dropped, as cutting one would click. */
void mixer_start(struct mixer *mixer, struct cue cue);
/* NULL for none. */
void mixer_set_music(struct mixer *mixer, struct clip *music);
void mixer_clear(struct mixer *mixer);

bool mixer_is_playing(const struct mixer *mixer);

void mixer_fill(struct mixer *mixer, const struct sound_settings *settings,
                int16_t out[MIXER_FRAMES]);
