#include "raster.h"

#include <kioskade/geometry.h>
#include <kioskade/memory.h>

#include <math.h>
#include <stdlib.h>

enum { BAND_ROWS = 32 };

struct placement raster_place(int32_t w, int32_t h, double scale, double x, double y)
{
    double wide = fmax(1, round(w * scale)), tall = fmax(1, round(h * scale));
    return (struct placement){(int32_t)floor(x - wide / 2 + 0.5),
                              (int32_t)floor(y - tall / 2 + 0.5), (int32_t)wide, (int32_t)tall};
}

bool band_begin(struct band *band, const struct canvas *canvas, struct placement place)
{
    double left = 0, top = 0, right = 0, bottom = 0;
    cairo_clip_extents(canvas->cr, &left, &top, &right, &bottom);
    *band = (struct band){
        .cr = canvas->cr,
        .place = place,
        .left = max32(0, (int32_t)floor(left) - place.x),
        .top = max32(0, (int32_t)floor(top) - place.y),
        .right = min32(place.w, (int32_t)ceil(right) - place.x),
        .bottom = min32(place.h, (int32_t)ceil(bottom) - place.y),
    };
    if (band->left >= band->right || band->top >= band->bottom)
        return false;
    band->pixels = memory_resize(NULL, (size_t)(band->right - band->left), BAND_ROWS * 4UL);
    return true;
}

static void band_paint(struct band *band)
{
    int32_t w = band->right - band->left;
    cairo_surface_t *rows = cairo_image_surface_create_for_data(
        (uint8_t *)band->pixels, CAIRO_FORMAT_ARGB32, w, band->filled, w * 4);
    cairo_save(band->cr);
    cairo_set_source_surface(band->cr, rows, band->place.x + band->left,
                             band->place.y + band->top + band->painted);
    /* Filtering would blur the rows and show the seams, were the canvas off the pixel grid. */
    cairo_pattern_set_filter(cairo_get_source(band->cr), CAIRO_FILTER_NEAREST);
    cairo_paint(band->cr);
    cairo_restore(band->cr);
    cairo_surface_destroy(rows);
    band->painted += band->filled;
    band->filled = 0;
}

uint32_t *band_next_row(struct band *band)
{
    if (band->filled == BAND_ROWS)
        band_paint(band);
    return band->pixels + (size_t)band->filled++ * (size_t)(band->right - band->left);
}

void band_finish(struct band *band)
{
    if (band->filled)
        band_paint(band);
    free(band->pixels);
}
