#pragma once

#include <kioskade/assets/assets.h>
#include <kioskade/base/sound.h>

/* What one [sounds] section says. Zeroed, it says nothing. */
struct soundtrack {
    size_t count;
    struct track {
        const char *name;
        const struct recording *recording; /* NULL: silence */
    } tracks[SOUND_NAMES_LIMIT];
};

/* Takes a file's name, none or auto. The effect's name, or MUSIC_NAME, must outlast it. */
void soundtrack_add(struct soundtrack *soundtrack, const char *name, struct assets *assets,
                    const struct mention *mention);

/* NULL if it says nothing of that name. */
const struct track *soundtrack_find(const struct soundtrack *soundtrack, const char *name);
