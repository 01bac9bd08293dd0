#pragma once

#include <kioskade/draw/canvas.h>

#include <stdbool.h>
#include <stddef.h>

/* Blue, green, red and alpha from 0 to 255. Premultiplied, so that mixing leaves no fringes. */
typedef float tint __attribute__((vector_size(16), aligned(4)));
typedef int32_t tint_whole __attribute__((vector_size(16)));

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float within(float value, float low, float high)
{
    return lesser(value > low ? value : low, high);
}

static inline tint tint_from_bytes(const uint8_t *bgra)
{
    return __builtin_convertvector(((tint_whole){bgra[0], bgra[1], bgra[2], bgra[3]}), tint);
}

/* Cairo's pixel. Sharp filters overshoot, and no channel may be above the alpha. */
static inline uint32_t tint_to_pixel(tint t)
{
    tint_whole v = __builtin_convertvector(t + 0.5F, tint_whole);
    v &= v > 0;
    int32_t alpha = v[3] < 255 ? v[3] : 255;
    v -= (v - alpha) & (v > alpha);
    return (uint32_t)v[0] | (uint32_t)v[1] << 8 | (uint32_t)v[2] << 16 | (uint32_t)alpha << 24;
}

/* A picture that is read once, a row at a time from the top, and so is never whole in memory. */
struct raster {
    int32_t w, h;
    bool (*next_row)(void *source, tint *row);
    void *source;
};

/* Where a picture lands, in whole pixels of the canvas. */
struct placement {
    int32_t x, y, w, h;
};

/* Centres w by h, times the scale, on a point. */
struct placement raster_place(int32_t w, int32_t h, double scale, double x, double y);

/* Scales the picture to the place. False if a row could not be read. */
bool raster_draw(const struct raster *raster, const struct canvas *canvas, struct placement place);

/* The same for flat artwork, such as emoji, whose edges stay crisp however much it is enlarged. */
bool raster_draw_crisp(const struct raster *raster, const struct canvas *canvas,
                       struct placement place);

/* Collects the rows of a scaled picture and paints them, a few at a time. */
struct row_batch {
    cairo_t *cr;
    struct placement place;
    int32_t left, top, right, bottom; /* the part of the place that shows, from its corner */
    int32_t filled, painted;
    uint32_t *pixels;
};

/* False, with nothing to finish, if none of the place shows. */
bool row_batch_begin(struct row_batch *batch, const struct canvas *canvas, struct placement place);

/* Room for the next row's pixels from `left` to `right`. */
uint32_t *row_batch_next_row(struct row_batch *batch);
void row_batch_finish(struct row_batch *batch);
