#include "font_private.h"

static bool has_arabic(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_get_script(g_utf8_get_char(text)) == G_UNICODE_SCRIPT_ARABIC)
            return true;
    return false;
}

PangoLayout *font_lay_out(const struct font *font, const char *text, bool has_fallback)
{
    PangoLayout *layout = pango_layout_new(font->context);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum, tnum"));
    pango_attr_list_insert(attributes, pango_attr_fallback_new(has_fallback));
    pango_layout_set_attributes(layout, attributes);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *marked =
        g_strconcat(font->prefers_right_to_left && has_arabic(valid) ? "\u200f" : "", valid, NULL);
    pango_layout_set_text(layout, marked, -1);
    return layout;
}

/* Only when first wanted, so that a font that is never shown is never read. */
double font_cap(const struct font *font)
{
    if (font->cap == 0) {
        g_autoptr(PangoLayout) layout = font_lay_out(font, "H", true);
        PangoRectangle ink;
        pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, 0), &ink, NULL);
        ((struct font *)font)->cap = ink.y < 0 ? -ink.y : 0.7 * LAYOUT_EM * PANGO_SCALE;
    }
    return font->cap;
}

double font_width(const struct font *font, double cap, const char *text)
{
    g_autoptr(PangoLayout) layout = font_lay_out(font, text, true);
    int width = 0;
    pango_layout_get_size(layout, &width, NULL);
    return width * cap / font_cap(font);
}

void font_outline(const struct font *font, const struct canvas *canvas, double x, double y,
                  double cap, const char *text)
{
    g_autoptr(PangoLayout) layout = font_lay_out(font, text, true);
    lettering_outline(pango_layout_get_line_readonly(layout, 0), canvas->cr, x, y,
                      cap / font_cap(font));
}

void font_mask(const struct font *font, const struct canvas *canvas, double x, double y, double cap,
               const char *text)
{
    g_autoptr(PangoLayout) layout = font_lay_out(font, text, true);
    lettering_mask(pango_layout_get_line_readonly(layout, 0), canvas->cr, x, y,
                   cap / font_cap(font));
}

static bool may_be_emoji(gunichar character)
{
    return (character >= 0x2300 && character < 0x2c00) || character == 0x20e3 ||
           character == 0xfe0f || (character >= 0x1f000 && character < 0x20000);
}

bool text_may_have_emoji(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text >= 0xe2 && may_be_emoji(g_utf8_get_char_validated(text, -1)))
            return true;
    return false;
}

static const char *package_for(gunichar character)
{
    if (may_be_emoji(character))
        return "fonts-noto-color-emoji";
    return g_unichar_iswide(character) ? "fonts-noto-cjk" : "fonts-noto-core";
}

struct font_gap font_find_gap(const struct font *font, const char *text)
{
    struct font_gap gap = {0};
    if (g_str_is_ascii(text))
        return gap;
    g_autoptr(PangoLayout) layout = font_lay_out(font, text, true);
    for (const GSList *run = pango_layout_get_line_readonly(layout, 0)->runs; run;
         run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++) {
            PangoGlyph glyph = glyphs->glyphs[i].glyph;
            if (!(glyph & PANGO_GLYPH_UNKNOWN_FLAG))
                continue;
            g_unichar_to_utf8(glyph & ~PANGO_GLYPH_UNKNOWN_FLAG, gap.character);
            gap.package = package_for(glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
            return gap;
        }
    }
    return gap;
}
