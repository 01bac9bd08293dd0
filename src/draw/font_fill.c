/* Plain text through FreeType's own rasteriser, which takes a third less time than cairo's. */
#include "font_private.h"

#include FT_OUTLINE_H

#include <math.h>

struct mask {
    uint8_t *pixels;
    size_t stride;
};

/* Coverage adds up, because neighbouring glyphs may share a pixel. */
static void add_spans(int y, int count, const FT_Span *spans, void *data)
{
    const struct mask *mask = data;
    uint8_t *row = mask->pixels + (size_t)y * mask->stride;
    for (const FT_Span *span = spans; span < spans + count; span++)
        for (int x = span->x; x < span->x + span->len; x++)
            row[x] = (uint8_t)(row[x] + span->coverage > 0xff ? 0xff : row[x] + span->coverage);
}

void font_fill(const struct font *font, const struct canvas *canvas, double x, double y, double cap,
               const char *text)
{
    cairo_surface_t *target = cairo_get_target(canvas->cr);
    if (cairo_image_surface_get_format(target) != CAIRO_FORMAT_A8)
        return;
    cairo_surface_flush(target);
    struct mask mask = {cairo_image_surface_get_data(target),
                        (size_t)cairo_image_surface_get_stride(target)};
    FT_Raster_Params raster = {.flags =
                                   FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                               .gray_spans = add_spans,
                               .user = &mask,
                               .clip_box = {0, 0, cairo_image_surface_get_width(target),
                                            cairo_image_surface_get_height(target)}};

    struct shaped shaped = font_shape_or_fall_back(font, text);
    FT_GlyphSlot glyph = shaped.font->face->glyph;
    double scale = cap / shaped.font->cap;
    cairo_matrix_t turn;
    cairo_get_matrix(canvas->cr, &turn);
    /* From font units, which go up, to 64ths of a pixel, in 16.16. */
    double unit = scale * 64 * 0x10000;
    const FT_Matrix to_pixels = {lround(turn.xx * unit), lround(-turn.xy * unit),
                                 lround(turn.yx * unit), lround(-turn.yy * unit)};
    for (unsigned i = 0; i < shaped.count; i++) {
        const hb_glyph_position_t *place = &shaped.places[i];
        if (font_load_outline(shaped.font, shaped.glyphs[i].codepoint)) {
            double at_x = x + place->x_offset * scale, at_y = y - place->y_offset * scale;
            cairo_user_to_device(canvas->cr, &at_x, &at_y);
            FT_Outline_Transform(&glyph->outline, &to_pixels);
            FT_Outline_Translate(&glyph->outline, lround(at_x * 64), lround(at_y * 64));
            FT_Outline_Render(glyph->library, &glyph->outline, &raster);
        }
        x += place->x_advance * scale;
    }
    cairo_surface_mark_dirty(target);
}
