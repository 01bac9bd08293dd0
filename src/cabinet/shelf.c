#include "shelf.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/games/games.h>

#include <string.h>

static const struct game_type *const game_types[] = {
    &shapes_game,
    &reels_game,
    &crosssum_game,
};

void shelf_open(struct shelf *shelf, struct host *host, struct problems *problems)
{
    char names[SETTING_TEXT_SIZE];
    TEXT_COPY(names, host->settings->cabinet.games);
    shelf->count = 0;
    char *rest = NULL;
    for (char *name = strtok_r(names, ", ", &rest); name; name = strtok_r(NULL, ", ", &rest)) {
        for (size_t i = 0; i < COUNT_OF(game_types) && shelf->count < SHELF_SIZE; i++) {
            const struct game_type *type = game_types[i];
            void *self = text_equal(name, type->screen.name) ? type->open(host, problems) : NULL;
            if (self)
                shelf->games[shelf->count++] = (struct shelved_game){type, self};
        }
    }
}

void shelf_close(struct shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++)
        shelf->games[i].type->close(shelf->games[i].self);
    shelf->count = 0;
}

const struct shelved_game *shelf_find(const struct shelf *shelf, const char *name)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (text_equal(shelf->games[i].type->screen.name, name))
            return &shelf->games[i];
    return NULL;
}

const char *shelf_title(const struct shelf *shelf, const char *id)
{
    for (size_t i = 0; i < shelf->count; i++) {
        struct poster poster = shelf->games[i].type->poster(shelf->games[i].self);
        if (text_equal(poster.id, id))
            return poster.title;
    }
    return NULL;
}
