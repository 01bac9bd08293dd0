#pragma once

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
