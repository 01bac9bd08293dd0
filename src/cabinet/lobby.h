#pragma once

#include "options.h"

/* A tile for each game, on as many pages as that takes. */
struct lobby {
    const struct shelf *shelf;
    struct options *options;
    struct host *host;
    void (*choose)(struct host *host, const char *name, millis now);
    size_t shown;        /* a game on the page that is shown */
    bool came_from_next; /* the stick went off the next page's near edge */
};

extern const struct screen_type lobby_screen;

struct lobby_page {
    size_t number, page_count;
    size_t first, count; /* of its games */
};

struct lobby_page lobby_page(const struct lobby *lobby);
/* Shows the page that has the game with this index. */
void lobby_turn_to(struct lobby *lobby, size_t game);
/* This page with each tile lit, and the next one. */
void lobby_preload(const struct lobby *lobby, struct scene *scene);
