#include <kioskade/base/text.h>
#include <kioskade/kit/soundtrack.h>

#include <strings.h>

void soundtrack_add(struct soundtrack *soundtrack, const char *name, struct assets *assets,
                    const struct mention *mention)
{
    if (strcasecmp(mention->value, "auto") == 0)
        return;
    struct track track = {name, NULL};
    if (strcasecmp(mention->value, "none") != 0) {
        track.recording = assets_sound(
            assets, mention, text_equal(name, MUSIC_NAME) ? MUSIC_MAX_SECONDS : EFFECT_MAX_SECONDS);
        if (!track.recording)
            return;
    }
    soundtrack->tracks[soundtrack->count++] = track;
}

const struct track *soundtrack_find(const struct soundtrack *soundtrack, const char *name)
{
    for (size_t i = 0; i < soundtrack->count; i++)
        if (text_equal(soundtrack->tracks[i].name, name))
            return &soundtrack->tracks[i];
    return NULL;
}
