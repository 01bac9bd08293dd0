#pragma once

#include "render/sprite.h"

#include <kioskade/base/surface.h>

enum { WINDOWS = 3, PIECES = 96 };

/* One frame of the reel windows, upright, for a peer to draw through a quarter turn. */
struct reel_frame {
    struct rect windows[WINDOWS];
    size_t count;
    struct piece {
        const struct sprite *sprite; /* upright; NULL for a fill */
        struct point at;
        struct rect visible;
        color tint;
    } pieces[PIECES];
};

/* Each keeps its own form of every sprite it has seen, as a program would. */
struct peer {
    void (*open)(const struct surface *panel, const struct surface *upright_background);
    void (*draw)(const struct reel_frame *frame);
};

extern const struct peer cairo_peer, sdl_peer;
