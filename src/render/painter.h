#pragma once

#include "sprite.h"

#include <kioskade/base/surface.h>

/* An item as it lies on the panel. */
struct layer {
    struct sprite *made_from; /* to be kept in the cache, even if a colour stands in for it */
    struct rect rect;
    const struct sprite *sprite; /* NULL: one colour all over */
    struct point origin;         /* where one copy of the sprite begins */
    uint32_t tint;               /* premultiplied */
    bool is_opaque;
};

/* Paints areas from layers given back to front, the first of which must be opaque and cover them.
 * The surface is never read. */
void painter_paint(const struct surface *surface, const struct rect *areas, size_t area_count,
                   const struct layer *layers, size_t count);
