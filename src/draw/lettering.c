/* A line that Pango has laid out, drawn at any size. */
#include "coverage.h"
#include "enlarge.h"
#include "font_private.h"

#include <math.h>
#include <pango/pangofc-font.h>

static bool is_emoji(const PangoGlyphItem *run)
{
    FcBool has_outlines = true;
    if (run->item->analysis.font)
        FcPatternGetBool(pango_fc_font_get_pattern(PANGO_FC_FONT(run->item->analysis.font)),
                         FC_OUTLINE, 0, &has_outlines);
    return !has_outlines;
}

/* Takes the surface. */
static cairo_t *scratch(cairo_surface_t *surface)
{
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

/* By way of an unscaled context, as cairo would load the font anew for each scale; and an
 * unbounded one, as it drops the glyphs that lie far outside. */
void lettering_outline(PangoLayoutLine *line, cairo_t *cr, double x, double y, double scale)
{
    if (scale <= 0)
        return;
    cairo_t *unscaled = scratch(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL));
    int pen = 0;
    for (const GSList *each = line->runs; each; each = each->next) {
        const PangoGlyphItem *run = each->data;
        cairo_move_to(unscaled, pango_units_to_double(pen), 0);
        if (!is_emoji(run))
            pango_cairo_glyph_string_path(unscaled, run->item->analysis.font, run->glyphs);
        pen += pango_glyph_string_get_width(run->glyphs);
    }
    cairo_path_t *path = cairo_copy_path(unscaled);
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, scale * PANGO_SCALE, scale * PANGO_SCALE);
    cairo_append_path(cr, path);
    cairo_new_sub_path(cr);
    cairo_restore(cr);
    cairo_path_destroy(path);
    cairo_destroy(unscaled);
}

void lettering_mask(PangoLayoutLine *line, cairo_t *cr, double x, double y, double scale)
{
    if (scale <= 0)
        return;
    cairo_matrix_t pen;
    cairo_get_matrix(cr, &pen);
    cairo_matrix_translate(&pen, x, y);
    cairo_matrix_scale(&pen, scale * PANGO_SCALE, scale * PANGO_SCALE);
    cairo_t *unscaled = scratch(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL));
    for (const GSList *each = line->runs; each; each = each->next) {
        const PangoGlyphItem *run = each->data;
        bool has_outlines = !is_emoji(run);
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            PangoGlyphString one = {1, &run->glyphs->glyphs[i], &run->glyphs->log_clusters[i], 1};
            cairo_new_path(unscaled);
            if (has_outlines)
                pango_cairo_glyph_string_path(unscaled, run->item->analysis.font, &one);
            cairo_path_t *path = cairo_copy_path(unscaled);
            coverage_add(cairo_get_target(cr), path, &pen);
            cairo_path_destroy(path);
            cairo_matrix_translate(&pen, pango_units_to_double(one.glyphs->geometry.width), 0);
        }
    }
    cairo_destroy(unscaled);
}

static void paint_run(const PangoGlyphItem *run, cairo_t *cr, double x, double y, double scale)
{
    PangoRectangle ink;
    pango_glyph_string_extents(run->glyphs, run->item->analysis.font, &ink, NULL);
    pango_extents_to_pixels(&ink, NULL);
    if (ink.width <= 0 || ink.height <= 0)
        return;
    cairo_t *unscaled =
        scratch(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, ink.width, ink.height));
    cairo_move_to(unscaled, -ink.x, -ink.y);
    pango_cairo_show_glyph_string(unscaled, run->item->analysis.font, run->glyphs);
    struct canvas place = canvas_enter(&(struct canvas){.cr = cr}, x + ink.x * scale,
                                       y + ink.y * scale, ink.width * scale, ink.height * scale);
    paint_crisply(cairo_get_target(unscaled), &place);
    canvas_leave(&place);
    cairo_destroy(unscaled);
}

void lettering_paint_emoji(PangoLayoutLine *line, cairo_t *cr, double x, double y, double scale)
{
    for (const GSList *each = line->runs; each; each = each->next) {
        const PangoGlyphItem *run = each->data;
        if (is_emoji(run))
            paint_run(run, cr, x, y, scale * PANGO_SCALE);
        x += pango_glyph_string_get_width(run->glyphs) * scale;
    }
}
