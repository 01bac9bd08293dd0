#include "raster.h"

#include <kioskade/base/geometry.h>
#include <kioskade/base/memory.h>

#include <math.h>
#include <stdlib.h>

enum { BATCH_ROWS = 32 };

struct placement raster_place(int32_t w, int32_t h, double scale, double x, double y)
{
    double wide = fmax(1, round(w * scale)), tall = fmax(1, round(h * scale));
    return (struct placement){(int32_t)floor(x - wide / 2 + 0.5),
                              (int32_t)floor(y - tall / 2 + 0.5), (int32_t)wide, (int32_t)tall};
}

bool row_batch_begin(struct row_batch *batch, const struct canvas *canvas, struct placement place)
{
    double left = 0, top = 0, right = 0, bottom = 0;
    cairo_clip_extents(canvas->cr, &left, &top, &right, &bottom);
    *batch = (struct row_batch){
        .cr = canvas->cr,
        .place = place,
        .left = max32(0, (int32_t)floor(left) - place.x),
        .top = max32(0, (int32_t)floor(top) - place.y),
        .right = min32(place.w, (int32_t)ceil(right) - place.x),
        .bottom = min32(place.h, (int32_t)ceil(bottom) - place.y),
    };
    if (batch->left >= batch->right || batch->top >= batch->bottom)
        return false;
    batch->pixels = memory_resize(NULL, (size_t)(batch->right - batch->left), BATCH_ROWS * 4UL);
    return true;
}

static void row_batch_paint(struct row_batch *batch)
{
    int32_t w = batch->right - batch->left;
    cairo_surface_t *rows = cairo_image_surface_create_for_data(
        (uint8_t *)batch->pixels, CAIRO_FORMAT_ARGB32, w, batch->filled, w * 4);
    cairo_save(batch->cr);
    cairo_set_source_surface(batch->cr, rows, batch->place.x + batch->left,
                             batch->place.y + batch->top + batch->painted);
    /* Filtering would blur the rows and show the seams, were the canvas off the pixel grid. */
    cairo_pattern_set_filter(cairo_get_source(batch->cr), CAIRO_FILTER_NEAREST);
    cairo_paint(batch->cr);
    cairo_restore(batch->cr);
    cairo_surface_destroy(rows);
    batch->painted += batch->filled;
    batch->filled = 0;
}

uint32_t *row_batch_next_row(struct row_batch *batch)
{
    if (batch->filled == BATCH_ROWS)
        row_batch_paint(batch);
    return batch->pixels + (size_t)batch->filled++ * (size_t)(batch->right - batch->left);
}

void row_batch_finish(struct row_batch *batch)
{
    if (batch->filled)
        row_batch_paint(batch);
    free(batch->pixels);
}
