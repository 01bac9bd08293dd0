#pragma once

#include "router.h"

enum { SHELF_SIZE = 8 };

/* The games that the settings enable, opened, in the settings' order. */
struct shelf {
    size_t count;
    struct shelved_game {
        const struct game_type *type;
        void *self;
    } games[SHELF_SIZE];
};

/* A game that cannot be opened is reported and left out. */
void shelf_open(struct shelf *shelf, struct host *host, struct problems *problems);

/* No commit of theirs may be pending. */
void shelf_close(struct shelf *shelf);

/* NULL if there is none. */
const struct shelved_game *shelf_find(const struct shelf *shelf, const char *name);

/* The title of the game whose meters have this id; NULL if there is none. */
const char *shelf_title(const struct shelf *shelf, const char *id);

static inline struct screen shelved_screen(const struct shelved_game *game)
{
    return (struct screen){&game->type->screen, game->self};
}
