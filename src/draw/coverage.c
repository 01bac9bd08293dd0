/* FreeType fills one small outline several times as fast as cairo fills a line of them. */
#include "coverage.h"

#include <glib.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <ft2build.h>
#include FT_OUTLINE_H

/* FreeType's units in a pixel. */
enum { SUBPIXELS = 64 };

struct rows {
    uint8_t *pixels;
    ptrdiff_t stride;
};

static FT_Library library(void)
{
    static FT_Library opened;
    if (!opened && FT_Init_FreeType(&opened) != 0)
        abort();
    return opened;
}

/* Added, so that letters that touch leave no seam. */
static void add_spans(int y, int count, const FT_Span *spans, void *data)
{
    const struct rows *rows = data;
    for (const FT_Span *span = spans; span < spans + count; span++) {
        uint8_t *at = rows->pixels + y * rows->stride + span->x;
        if (span->coverage == UINT8_MAX)
            memset(at, UINT8_MAX, span->len);
        else
            for (size_t i = 0; i < span->len; i++)
                at[i] = (uint8_t)MIN(at[i] + span->coverage, UINT8_MAX);
    }
}

static void end_contour(FT_Outline *outline)
{
    int last = outline->n_points - 1;
    if (last > (outline->n_contours ? outline->contours[outline->n_contours - 1] : -1))
        outline->contours[outline->n_contours++] = last & SHRT_MAX;
}

static void trace(FT_Outline *outline, const cairo_path_t *path, const cairo_matrix_t *placing)
{
    for (const cairo_path_data_t *step = path->data; step < path->data + path->num_data;
         step += step->header.length) {
        if (step->header.type == CAIRO_PATH_MOVE_TO)
            end_contour(outline);
        /* Only a curve has more than one point, and all but its last are handles. */
        for (int i = 1; i < step->header.length; i++) {
            double x = step[i].point.x, y = step[i].point.y;
            cairo_matrix_transform_point(placing, &x, &y);
            outline->tags[outline->n_points] =
                i + 1 < step->header.length ? FT_CURVE_TAG_CUBIC : FT_CURVE_TAG_ON;
            outline->points[outline->n_points++] =
                (FT_Vector){lrint(x * SUBPIXELS), lrint(y * SUBPIXELS)};
        }
    }
    end_contour(outline);
}

void coverage_add(cairo_surface_t *mask, const cairo_path_t *path, const cairo_matrix_t *placing)
{
    /* An outline holds 32,767 points, which is far more than any letter has. */
    FT_Outline room;
    if (path->num_data == 0 || path->num_data > SHRT_MAX ||
        FT_Outline_New(library(), (FT_UInt)path->num_data, path->num_data, &room) != 0)
        return;
    FT_Outline outline = room;
    outline.n_points = outline.n_contours = 0;
    trace(&outline, path, placing);
    cairo_surface_flush(mask);
    struct rows rows = {cairo_image_surface_get_data(mask), cairo_image_surface_get_stride(mask)};
    FT_Raster_Params how = {.flags =
                                FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                            .gray_spans = add_spans,
                            .user = &rows,
                            .clip_box = {0, 0, cairo_image_surface_get_width(mask),
                                         cairo_image_surface_get_height(mask)}};
    FT_Outline_Render(library(), &outline, &how);
    cairo_surface_mark_dirty(mask);
    FT_Outline_Done(library(), &room);
}
