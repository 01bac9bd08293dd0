#pragma once

#include "mixer.h"

#include <kioskade/base/health.h>

#include <alsa/asoundlib.h>

/* Opens an ALSA device, or for "" the first that works. NULL if it cannot; it reports either way.
 */
snd_pcm_t *pcm_open(const char *device, struct health_report *report);

/* Waits for room. False if the device has gone or stalled. */
bool pcm_write(snd_pcm_t *pcm, const int16_t block[MIXER_FRAMES]);
