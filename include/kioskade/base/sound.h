#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A sound effect, as notes for the synthesiser. It is static data, and is known by its address. */
struct sound {
    const char *name;
    const struct note *notes;
    size_t count;
};

enum { CUES_AT_ONCE = 8 };

/* The sounds that have come due, each once. Zeroed, it is empty. */
struct cues {
    size_t count;
    const struct sound *sounds[CUES_AT_ONCE];
};

static inline void cues_add(struct cues *cues, const struct sound *sound)
{
    for (size_t i = 0; i < cues->count; i++)
        if (cues->sounds[i] == sound)
            return;
    if (cues->count < CUES_AT_ONCE)
        cues->sounds[cues->count++] = sound;
}

enum { SOUND_OUTPUTS_LIMIT = 16 };

/* The sockets and speakers that a sound can go to. Zeroed, there are none. */
struct sound_outputs {
    size_t count;
    struct sound_output {
        char device[64]; /* an ALSA name that works for it */
        char title[96];
        int32_t card;
        bool is_unplugged; /* as far as the card can tell */
    } all[SOUND_OUTPUTS_LIMIT];
};
