#pragma once

#include <kioskade/base/surface.h>

/* Rows of the panel that cross the same layers, cut into spans that do too. */

enum ink_kind {
    INK_COLOR,
    INK_MASK,    /* the tint, through one byte a pixel */
    INK_SHADOW,  /* a mask in solid black, which takes half the arithmetic */
    INK_PICTURE, /* premultiplied, at the tint's opacity */
};

/* One layer's part in one span. */
struct ink {
    enum ink_kind kind;
    uint32_t tint;
    const uint8_t *row; /* the band's first */
    size_t stride;
};

struct span {
    int32_t x, w;
    size_t count; /* of inks, back to front; the first is opaque */
};

struct band {
    int32_t y, h;
    const struct span *spans;
    size_t span_count;
    const struct ink *inks; /* those of each span in turn */
};

enum { SPAN_MAX_PIXELS = 2048 };

/* Blends on the way from the sprites to the surface, which is never read.
 * pixman can only blend in place, which would take a second buffer and a second pass. */
void band_paint(const struct band *band, const struct surface *surface);

/* The same, compiled for wider vectors. */
void band_paint_avx2(const struct band *band, const struct surface *surface);
