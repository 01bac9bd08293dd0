#pragma once

#include "router.h"

#include <kioskade/games/lineup.h>

/* A game that is open, on a host of its own. */
struct instance {
    struct host host;
    void *self; /* NULL while it is closed */
};

/* The host is copied, and given the game. */
void instance_open(struct instance *instance, const struct game *game, const struct host *host);
/* Nothing that it submitted may be pending. */
void instance_close(struct instance *instance);

static inline const struct game_type *instance_type(const struct instance *instance)
{
    return instance->host.game->type;
}

static inline struct screen instance_screen(const struct instance *instance)
{
    return (struct screen){&instance_type(instance)->screen, instance->self};
}

static inline struct poster instance_poster(const struct instance *instance)
{
    return instance_type(instance)->poster(instance->self);
}

/* An instance of each game in a lineup. */
struct shelf {
    const struct brand *brand;
    size_t count;
    struct instance games[GAMES_LIMIT];
};

/* The lineup must outlast the instances. */
void shelf_open(struct shelf *shelf, const struct lineup *lineup, const struct host *host);
/* For these two, nothing may be pending. */
void shelf_close(struct shelf *shelf);
/* Every game takes up the ledger anew, and keeps its place in the stack, where it is covered. */
void shelf_reopen(struct shelf *shelf, struct router *router);

/* Each returns NULL if there is none. */
const struct instance *shelf_named(const struct shelf *shelf, const char *name);
const struct instance *shelf_with_id(const struct shelf *shelf, const char *id);
const struct instance *shelf_behind(const struct shelf *shelf, struct screen screen);
