#include "font_private.h"
#include "raster.h"

#include <kioskade/base/text.h>
#include <kioskade/draw/picture.h>

#include <math.h>
#include <string.h>

static const char emoji_path[] = EMOJI_FONT;

/* These follow a character, to ask for its plain form, its colour form, or a key around it. */
#define PLAIN_SELECTOR "\ufe0e"
#define COLOR_SELECTOR "\ufe0f"
#define KEYCAP "\u20e3"

/* Joiners and selectors are left as glyphs of no width. */
static bool takes_room(const struct shaped *shaped, unsigned i)
{
    return shaped->places[i].x_advance > 0;
}

static bool load_bitmap(FT_Face face, hb_codepoint_t glyph)
{
    return FT_Select_Size(face, face->num_fixed_sizes - 1) == 0 &&
           FT_Load_Glyph(face, glyph, FT_LOAD_COLOR) == 0 &&
           face->glyph->format == FT_GLYPH_FORMAT_BITMAP &&
           face->glyph->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
}

static bool has_ink(FT_Face face, hb_codepoint_t glyph)
{
    if (!FT_IS_SCALABLE(face))
        return load_bitmap(face, glyph);
    return FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) == 0 && face->glyph->outline.n_points > 0;
}

static bool can_draw(const struct font *font, const char *text)
{
    if (!font)
        return false;
    struct shaped shaped = font_shape(font, text);
    for (unsigned i = 0; shaped.complete && i < shaped.count; i++)
        if (takes_room(&shaped, i) && has_ink(font->face, shaped.glyphs[i].codepoint))
            return true;
    return false;
}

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

static bool is_built_in(const struct font *font)
{
    for (enum font_role role = 0; role < FONT_ROLE_COUNT; role++)
        if (font == font_for(role))
            return true;
    return false;
}

static const struct font *choose_font(const struct font *own, const char *text)
{
    /* The cabinet's own fonts have a few plain hearts and stars, which must not hide the emoji. */
    if (own && !is_built_in(own) && !strstr(text, COLOR_SELECTOR) && can_draw(own, text))
        return own;
    const struct font *emoji = has_plain_characters(text) ? NULL : font_load(emoji_path);
    if (!strstr(text, PLAIN_SELECTOR) && can_draw(emoji, text))
        return emoji;
    if (can_draw(own, text))
        return own;
    if (can_draw(font_for(FONT_HEAVY), text))
        return font_for(FONT_HEAVY);
    if (can_draw(font_fallback(), text))
        return font_fallback();
    return can_draw(emoji, text) ? emoji : NULL;
}

bool glyph_exists(const struct font *font, const char *text)
{
    return choose_font(font, text) != NULL;
}

struct bitmap_rows {
    const FT_Bitmap *bitmap;
    ptrdiff_t y;
};

static bool bitmap_next_row(void *source, tint *row)
{
    struct bitmap_rows *rows = source;
    const uint8_t *bytes = rows->bitmap->buffer + rows->y++ * rows->bitmap->pitch;
    for (size_t x = 0; x < rows->bitmap->width; x++)
        row[x] = tint_from_bytes(&bytes[4 * x]);
    return true;
}

/* Each emoji keeps its margins, which are how its designer sized it against the others. */
static void draw_bitmaps(const struct canvas *canvas, const struct font *font, const char *text,
                         double x, double y, double w, double h)
{
    struct shaped shaped = font_shape(font, text);
    double count = 0, done = 0;
    for (unsigned i = 0; i < shaped.count; i++)
        count += takes_room(&shaped, i);
    for (unsigned i = 0; i < shaped.count; i++) {
        if (!takes_room(&shaped, i) || !load_bitmap(font->face, shaped.glyphs[i].codepoint))
            continue;
        struct bitmap_rows rows = {&font->face->glyph->bitmap, 0};
        struct raster raster = {(int32_t)rows.bitmap->width, (int32_t)rows.bitmap->rows,
                                bitmap_next_row, &rows};
        double scale = fmin(w / count / raster.w, h / raster.h);
        double centre = x + w / 2 + (done++ - (count - 1) / 2) * raster.w * scale;
        raster_draw_crisp(&raster, canvas,
                          raster_place(raster.w, raster.h, scale, centre, y + h / 2));
    }
}

static void draw_outlines(const struct canvas *canvas, const struct font *font, const char *text,
                          double x, double y, double w, double h)
{
    enum { TRIAL_CAP = 256 };
    double left = 0, top = 0, right = 0, bottom = 0;
    cairo_new_path(canvas->cr);
    font_outline(font, canvas, 0, 0, TRIAL_CAP, text);
    cairo_path_extents(canvas->cr, &left, &top, &right, &bottom);
    cairo_new_path(canvas->cr);
    if (right <= left || bottom <= top)
        return;
    double scale = fmin(w / (right - left), h / (bottom - top));
    font_outline(font, canvas, x + (w - (left + right) * scale) / 2,
                 y + (h - (top + bottom) * scale) / 2, TRIAL_CAP * scale, text);
    cairo_fill(canvas->cr);
}

void glyph_draw(const struct canvas *canvas, const struct font *font, const char *text, color ink,
                double x, double y, double w, double h)
{
    font = choose_font(font, text);
    if (!font || w <= 0 || h <= 0)
        return;
    cairo_save(canvas->cr);
    canvas_color(canvas, ink);
    (FT_IS_SCALABLE(font->face) ? draw_outlines : draw_bitmaps)(canvas, font, text, x, y, w, h);
    cairo_restore(canvas->cr);
}
