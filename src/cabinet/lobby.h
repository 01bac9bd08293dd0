#pragma once

#include "shelf.h"

/* A tile for each game. */
struct lobby {
    const struct shelf *shelf;
    struct host *host;
    void (*choose)(struct host *host, const char *name, millis now);
};

extern const struct screen_type lobby_screen;
