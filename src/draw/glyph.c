#include "font_private.h"

#include <kioskade/base/text.h>

#include <math.h>
#include <string.h>

/* These follow a character, to ask for its plain form, its colour form, or a key around it. */
#define PLAIN_SELECTOR "\ufe0e"
#define COLOR_SELECTOR "\ufe0f"
#define KEYCAP "\u20e3"

/* The emoji font has digits, # and * too, but only to build keycaps from. */
static bool has_plain_characters(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < 0x80 && *text != ' ' &&
            !text_starts_with(text + 1, COLOR_SELECTOR KEYCAP) &&
            !text_starts_with(text + 1, KEYCAP))
            return true;
    return false;
}

/* NULL unless the font has all of it. */
static PangoLayout *lay_out_alone(const struct font *font, const char *text)
{
    g_autoptr(PangoLayout) layout = font_lay_out(font, text, false);
    return pango_layout_get_unknown_glyphs_count(layout) == 0 ? g_steal_pointer(&layout) : NULL;
}

/* The cabinet's own fonts have a few plain hearts and stars, which must not hide the emoji. */
static PangoLayout *lay_out(const struct glyph *glyph)
{
    const char *text = glyph->text;
    PangoLayout *layout = NULL;
    if (glyph->font->is_own && !strstr(text, COLOR_SELECTOR))
        layout = lay_out_alone(glyph->font, text);
    if (!layout && !glyph->prefers_ink && !strstr(text, PLAIN_SELECTOR) &&
        !has_plain_characters(text))
        layout = lay_out_alone(glyph->font->emoji, text);
    return layout ? layout : font_lay_out(glyph->font, text, true);
}

bool glyph_has_ink(const struct glyph *glyph)
{
    g_autoptr(PangoLayout) layout = lay_out(glyph);
    PangoRectangle ink;
    pango_layout_get_extents(layout, &ink, NULL);
    return ink.width > 0 && pango_layout_get_unknown_glyphs_count(layout) == 0;
}

/* An emoji's ink includes its margins, which are how its designer sized it against the others. */
void glyph_draw(const struct glyph *glyph, const struct canvas *canvas)
{
    g_autoptr(PangoLayout) layout = lay_out(glyph);
    PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
    PangoRectangle ink;
    pango_layout_line_get_extents(line, &ink, NULL);
    if (ink.width <= 0 || ink.height <= 0)
        return;
    double scale = fmin(canvas->w / ink.width, canvas->h / ink.height);
    double x = (canvas->w - ink.width * scale) / 2 - ink.x * scale;
    double y = (canvas->h - ink.height * scale) / 2 - ink.y * scale;
    lettering_outline(line, canvas->cr, x, y, scale);
    canvas_color(canvas, glyph->ink);
    cairo_fill(canvas->cr);
    lettering_paint_emoji(line, canvas->cr, x, y, scale);
}
