#pragma once

#include <kioskade/base/clip.h>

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

/* What is to be heard. Zeroed, it is silence. It holds no clip: those last until the application
 * next advances. */
struct cues {
    size_t count;
    struct cue {
        const struct sound *sound;
        struct clip *clip; /* the operator's, to play in its place; or NULL */
    } due[CUES_AT_ONCE];
    struct clip *music; /* that should be playing now; or NULL */
};

/* Each sound comes due once. */
static inline void cues_add(struct cues *cues, const struct sound *sound)
{
    for (size_t i = 0; i < cues->count; i++)
        if (cues->due[i].sound == sound)
            return;
    if (cues->count < CUES_AT_ONCE)
        cues->due[cues->count++] = (struct cue){sound, NULL};
}

/* In [sounds], beside the effects' names. */
#define MUSIC_NAME "music"
enum { SOUND_NAMES_LIMIT = 32 };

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
