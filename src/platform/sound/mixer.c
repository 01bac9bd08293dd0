#include "mixer.h"

#include <kioskade/base/geometry.h>

#include <math.h>
#include <string.h>

/* Peaks above the knee are eased under the ceiling. */
static const double knee = 0.7, ceiling = 0.95;
static const double level_fall = 1 - 1.0 / (150 * FRAMES_PER_MS);

void mixer_start(struct mixer *mixer, const struct sound *sound)
{
    struct voice *spare = NULL;
    size_t playing = 0;
    for (struct voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++) {
        if (voice->frames_left == 0)
            spare = voice;
        else if (voice->sound == sound)
            playing++;
    }
    if (spare && playing < VOICES_PER_SOUND)
        *spare = (struct voice){sound, synth_frames(sound)};
}

bool mixer_is_playing(const struct mixer *mixer)
{
    for (size_t i = 0; i < VOICES; i++)
        if (mixer->voices[i].frames_left > 0)
            return true;
    return false;
}

/* Returns whether any of them began before this block. */
static bool add_voices(struct mixer *mixer, double mix[MIXER_FRAMES])
{
    bool under_way = false;
    for (struct voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++) {
        if (voice->frames_left == 0)
            continue;
        int32_t from = synth_frames(voice->sound) - voice->frames_left;
        synth_add(voice->sound, from, MIXER_FRAMES, mix);
        under_way = under_way || from > 0;
        voice->frames_left = max32(voice->frames_left - MIXER_FRAMES, 0);
    }
    return under_way;
}

/* Turns the whole wave down for a while, which is heard far less than flattening its peaks. */
static double limit(struct mixer *mixer, double value)
{
    mixer->level = fmax(fabs(value), mixer->level * level_fall);
    double over = mixer->level - knee;
    if (over <= 0)
        return value;
    double room = ceiling - knee;
    return value * (knee + room * over / (room + over)) / mixer->level;
}

void mixer_fill(struct mixer *mixer, int32_t volume, int16_t out[MIXER_FRAMES])
{
    if (!mixer_is_playing(mixer)) {
        memset(out, 0, MIXER_FRAMES * sizeof(*out));
        mixer->level = 0;
        return;
    }
    /* Squared, so that equal steps sound about equal. */
    double gain = volume * volume / 10000.0;
    double mix[MIXER_FRAMES] = {0};
    if (!add_voices(mixer, mix))
        mixer->gain = gain;
    double step = (gain - mixer->gain) / MIXER_FRAMES;
    for (int32_t i = 0; i < MIXER_FRAMES; i++)
        out[i] = (int16_t)lrint(limit(mixer, mix[i]) * (mixer->gain + step * i) * INT16_MAX);
    mixer->gain = gain;
}
