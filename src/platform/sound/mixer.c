#include "mixer.h"

#include <kioskade/base/geometry.h>

#include <math.h>
#include <string.h>

/* Peaks above the knee are eased under the ceiling. */
static const double knee = 0.7, ceiling = 0.95;
static const double level_fall = 1 - 1.0 / (150 * FRAMES_PER_MS);

/* Files are usually as loud as can be, and the built-in effects about half that. */
static const double clip_gain = 0.6 / INT16_MAX;
static const double fade_step = 1.0 / (400 * FRAMES_PER_MS);

static int32_t cue_frames(struct cue cue)
{
    return cue.clip ? (int32_t)((int64_t)cue.clip->frames * SAMPLE_RATE / cue.clip->rate)
                    : synth_frames(cue.sound);
}

void mixer_start(struct mixer *mixer, struct cue cue)
{
    struct voice *spare = NULL;
    size_t playing = 0;
    for (struct voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++) {
        if (voice->frames_left == 0)
            spare = voice;
        else if (voice->cue.sound == cue.sound)
            playing++;
    }
    if (spare && playing < VOICES_PER_SOUND && cue_frames(cue) > 0)
        *spare = (struct voice){{cue.sound, clip_share(cue.clip)}, cue_frames(cue)};
}

void mixer_set_music(struct mixer *mixer, struct clip *music)
{
    struct clip *unwanted = mixer->music.next;
    mixer->music.next = clip_share(music);
    clip_release(unwanted);
}

void mixer_clear(struct mixer *mixer)
{
    for (size_t i = 0; i < VOICES; i++)
        clip_release(mixer->voices[i].cue.clip);
    clip_release(mixer->music.clip);
    clip_release(mixer->music.next);
    *mixer = (struct mixer){0};
}

bool mixer_is_playing(const struct mixer *mixer)
{
    for (size_t i = 0; i < VOICES; i++)
        if (mixer->voices[i].frames_left > 0)
            return true;
    return mixer->music.clip || mixer->music.next;
}

/* At one of the mixer's frames, by a cubic through the four samples around it. */
static double clip_at(const struct clip *clip, int64_t frame, bool loops)
{
    int64_t place = frame * clip->rate;
    double t = (double)(place % SAMPLE_RATE) / SAMPLE_RATE, p[4];
    for (int64_t i = 0; i < 4; i++) {
        int64_t at = place / SAMPLE_RATE + i - 1;
        at = loops ? (at + clip->frames) % clip->frames : at;
        p[i] = at >= 0 && at < clip->frames ? clip->samples[at] * clip_gain : 0;
    }
    return p[1] + t / 2 *
                      (p[2] - p[0] +
                       t * (2 * p[0] - 5 * p[1] + 4 * p[2] - p[3] +
                            t * (3 * (p[1] - p[2]) + p[3] - p[0])));
}

/* Returns whether any of them began before this block. */
static bool add_voices(struct mixer *mixer, double mix[MIXER_FRAMES])
{
    bool under_way = false;
    for (struct voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++) {
        if (voice->frames_left == 0)
            continue;
        int32_t from = cue_frames(voice->cue) - voice->frames_left;
        if (!voice->cue.clip)
            synth_add(voice->cue.sound, from, MIXER_FRAMES, mix);
        for (int32_t i = 0; voice->cue.clip && i < MIXER_FRAMES; i++)
            mix[i] += clip_at(voice->cue.clip, from + i, false);
        under_way = under_way || from > 0;
        voice->frames_left -= MIXER_FRAMES;
        if (voice->frames_left <= 0) {
            clip_release(voice->cue.clip);
            *voice = (struct voice){0};
        }
    }
    return under_way;
}

/* Squared, so that equal steps sound about equal. */
static double gain_at(int32_t volume)
{
    return volume * volume / 10000.0;
}

static bool add_music(struct loop *music, int32_t volume, double mix[MIXER_FRAMES])
{
    if (music->clip != music->next && music->fade == 0) {
        clip_release(music->clip);
        *music = (struct loop){clip_share(music->next), .next = music->next};
    }
    double step = music->clip == music->next ? fade_step : -fade_step;
    for (int32_t i = 0; music->clip && i < MIXER_FRAMES; i++) {
        music->fade = fmax(0, fmin(music->fade + step, 1));
        mix[i] += clip_at(music->clip, music->frame++, true) * music->fade * gain_at(volume);
    }
    return music->frame > MIXER_FRAMES;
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

void mixer_fill(struct mixer *mixer, const struct sound_settings *settings,
                int16_t out[MIXER_FRAMES])
{
    if (!mixer_is_playing(mixer)) {
        memset(out, 0, MIXER_FRAMES * sizeof(*out));
        mixer->level = 0;
        return;
    }
    double gain = gain_at(settings->volume);
    double mix[MIXER_FRAMES] = {0};
    bool has_music = add_music(&mixer->music, settings->music_volume, mix);
    if (!add_voices(mixer, mix) && !has_music)
        mixer->gain = gain;
    double step = (gain - mixer->gain) / MIXER_FRAMES;
    for (int32_t i = 0; i < MIXER_FRAMES; i++)
        out[i] = (int16_t)lrint(limit(mixer, mix[i]) * (mixer->gain + step * i) * INT16_MAX);
    mixer->gain = gain;
}
