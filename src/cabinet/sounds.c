/* Whose sound is heard: a game's own, else the cabinet's own, else the built-in one. */
#include "cabinet_private.h"

/* The game in sight, or NULL. */
static const struct game *game_in_sight(const struct cabinet *cabinet)
{
    if (cabinet_is_attracting(cabinet))
        return cabinet->attract.act < 0 ? NULL : attract_game(&cabinet->attract)->host.game;
    const struct instance *game = cabinet_game_on_top(cabinet);
    return game ? game->host.game : NULL;
}

static const struct track *find_track(const struct cabinet *cabinet, const char *name)
{
    const struct game *game = game_in_sight(cabinet);
    const struct track *track = game ? soundtrack_find(&game->soundtrack, name) : NULL;
    return track ? track : soundtrack_find(&cabinet->shelf.brand->soundtrack, name);
}

static bool suits_music(const struct cabinet *cabinet)
{
    if (cabinet_is_attracting(cabinet))
        return cabinet->host.settings->sound.attract && !cabinet_is_dark(cabinet);
    return router_top(&cabinet->router).type == &lobby_screen || cabinet_game_on_top(cabinet);
}

struct cues cabinet_take_sounds(struct cabinet *cabinet)
{
    struct cues heard = {0};
    for (size_t i = 0; !cabinet_is_closed(cabinet) && i < cabinet->sounds.count; i++) {
        const struct sound *sound = cabinet->sounds.due[i].sound;
        const struct track *track = find_track(cabinet, sound->name);
        if (!track || track->recording)
            heard.due[heard.count++] = (struct cue){sound, track ? track->recording->clip : NULL};
    }
    cabinet->sounds.count = 0;
    const struct track *music = suits_music(cabinet) ? find_track(cabinet, MUSIC_NAME) : NULL;
    heard.music = music && music->recording ? music->recording->clip : NULL;
    return heard;
}
