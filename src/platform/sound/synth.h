#pragma once

#include <kioskade/base/sound.h>

enum { SAMPLE_RATE = 48000, FRAMES_PER_MS = SAMPLE_RATE / 1000 };

int32_t synth_frames(const struct sound *sound);

/* Adds `count` frames of the effect, from frame `from`. It keeps no state and stores no samples. */
void synth_add(const struct sound *sound, int32_t from, int32_t count, double *out);
