/* Every note is a struck object: a few sine waves, each dying away at its own rate. */
#include "synth.h"

#include <kioskade/base/geometry.h>
#include <kioskade/base/notes.h>

#include <math.h>

enum { PARTIALS = 3 };

static const struct instrument {
    int32_t attack_ms;
    struct partial {
        double ratio, gain;
        double decay; /* it falls to exp(-decay) by the end of the note */
    } partials[PARTIALS];
} instruments[] = {
    [TIMBRE_WOOD] = {1, {{1, 0.65, 5}, {1.58, 0.22, 8}, {2.71, 0.13, 12}}},
    /* Its upper partials carry it on a speaker too small for the lowest. */
    [TIMBRE_THUD] = {2, {{1, 0.55, 5}, {2.14, 0.28, 7}, {3.6, 0.17, 11}}},
    [TIMBRE_MARIMBA] = {3, {{1, 0.78, 4.5}, {2, 0.08, 7}, {4, 0.14, 14}}},
    [TIMBRE_BELL] = {3, {{1, 0.70, 4}, {2, 0.22, 6}, {3.01, 0.08, 10}}},
    [TIMBRE_METAL] = {1, {{1, 0.67, 5}, {1.006, 0.21, 5}, {2.76, 0.12, 11}}},
    [TIMBRE_ORGAN] = {18, {{1, 0.58, 1.8}, {2, 0.28, 2.4}, {3, 0.14, 3.2}}},
};

/* A damped sine wave, each sample of which follows from the two before it. */
struct resonator {
    double now, before;
    double push, drag;
};

static struct resonator resonator_at(const struct note *note, const struct partial *partial,
                                     int32_t frame)
{
    double hertz = 440 * exp2((note->pitch - 69) / 12.0) * partial->ratio;
    double turn = 2 * M_PI * hertz / SAMPLE_RATE;
    double fall = exp(-partial->decay / (note->length_ms * FRAMES_PER_MS));
    double size = note->gain * partial->gain * pow(fall, frame);
    return (struct resonator){
        .now = size * sin(turn * frame),
        .before = size / fall * sin(turn * (frame - 1)),
        .push = 2 * fall * cos(turn),
        .drag = fall * fall,
    };
}

static double resonator_step(struct resonator *resonator)
{
    double value = resonator->now;
    resonator->now = resonator->push * value - resonator->drag * resonator->before;
    resonator->before = value;
    return value;
}

/* Rises smoothly from 0 to 1, so that no note begins or ends with a click. */
static double fade(int32_t frame, int32_t frames)
{
    double part = (double)frame / frames;
    return part * part * (3 - 2 * part);
}

static void note_add(const struct note *note, int32_t from, int32_t count, double *out)
{
    int32_t length = note->length_ms * FRAMES_PER_MS;
    int32_t first = max32(from, 0);
    int32_t end = min32(from + count, length);
    if (first >= end)
        return;
    const struct instrument *instrument = &instruments[note->timbre];
    struct resonator resonators[PARTIALS];
    for (size_t i = 0; i < PARTIALS; i++)
        resonators[i] = resonator_at(note, &instrument->partials[i], first);

    int32_t attack = instrument->attack_ms * FRAMES_PER_MS;
    int32_t release = length / 3;
    for (int32_t frame = first; frame < end; frame++) {
        double value = 0;
        for (size_t i = 0; i < PARTIALS; i++)
            value += resonator_step(&resonators[i]);
        if (frame < attack)
            value *= fade(frame, attack);
        if (length - frame < release)
            value *= fade(length - frame, release);
        out[frame - from] += value;
    }
}

int32_t synth_frames(const struct sound *sound)
{
    int32_t end_ms = 0;
    for (size_t i = 0; i < sound->count; i++)
        end_ms = max32(end_ms, sound->notes[i].start_ms + sound->notes[i].length_ms);
    return end_ms * FRAMES_PER_MS;
}

void synth_add(const struct sound *sound, int32_t from, int32_t count, double *out)
{
    for (size_t i = 0; i < sound->count; i++)
        note_add(&sound->notes[i], from - sound->notes[i].start_ms * FRAMES_PER_MS, count, out);
}
