#include "mixer.h"

#include <kioskade/base/geometry.h>

#include <math.h>
#include <string.h>

/* Peaks above the knee are eased under the ceiling. */
static const double knee = 0.7, ceiling = 0.95;
static const double level_fall = 1 - 1.0 / (150 * FRAMES_PER_MS);

void mixer_start(struct mixer *mixer, uint32_t sounds)
{
    for (enum sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (!(sounds & UINT32_C(1) << sound))
            continue;
        for (size_t voice = 0; voice < VOICES_PER_SOUND; voice++) {
            if (mixer->frames_left[sound][voice] == 0) {
                mixer->frames_left[sound][voice] = effect_frames(effect_for(sound));
                break;
            }
        }
    }
}

bool mixer_is_playing(const struct mixer *mixer)
{
    for (enum sound sound = 0; sound < SOUND_COUNT; sound++)
        for (size_t voice = 0; voice < VOICES_PER_SOUND; voice++)
            if (mixer->frames_left[sound][voice] > 0)
                return true;
    return false;
}

/* Returns whether any of them began before this block. */
static bool add_voices(struct mixer *mixer, double mix[MIXER_FRAMES])
{
    bool under_way = false;
    for (enum sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (size_t voice = 0; voice < VOICES_PER_SOUND; voice++) {
            int32_t *left = &mixer->frames_left[sound][voice];
            if (*left == 0)
                continue;
            int32_t from = effect_frames(effect_for(sound)) - *left;
            effect_add(effect_for(sound), from, MIXER_FRAMES, mix);
            under_way = under_way || from > 0;
            *left = max32(*left - MIXER_FRAMES, 0);
        }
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
