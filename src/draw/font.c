#include "font_private.h"

#include <kioskade/base/memory.h>

#include FT_OUTLINE_H

static const char *const role_paths[FONT_ROLE_COUNT] = {
    [FONT_TEXT] = FONT_DIR "opentype/league-spartan/LeagueSpartan-Medium.otf",
    [FONT_BOLD] = FONT_DIR "opentype/league-spartan/LeagueSpartan-Bold.otf",
    [FONT_HEAVY] = FONT_DIR "opentype/league-spartan/LeagueSpartan-ExtraBold.otf",
    [FONT_SERIF] = FONT_DIR "truetype/vollkorn/Vollkorn-Medium.ttf",
};

static _Thread_local const struct font *fonts[FONT_ROLE_COUNT];
static _Thread_local hb_buffer_t *buffer;

void font_forget_all(void)
{
    for (enum font_role role = 0; role < FONT_ROLE_COUNT; role++)
        fonts[role] = NULL;
    hb_buffer_destroy(buffer);
    buffer = NULL;
    font_unload_all();
}

const struct font *font_fallback(void)
{
    return font_load(FONT_DIR "truetype/dejavu/DejaVuSans-Bold.ttf");
}

const struct font *font_for(enum font_role role)
{

    if (!fonts[role])
        fonts[role] = font_load(role_paths[role]);
    if (!fonts[role])
        fonts[role] = font_fallback();
    return fonts[role];
}

bool font_check_installed(struct problems *problems)
{
    for (enum font_role role = 0; role < FONT_ROLE_COUNT; role++) {
        if (!font_for(role)) {
            problems_error(problems, role_paths[role], 0,
                           "this font cannot be read; install fonts-league-spartan, "
                           "fonts-vollkorn and fonts-dejavu-core");
            return false;
        }
    }
    return true;
}

static void check_file(const struct font *font, const char *package, struct problems *problems)
{
    if (!font)
        problems_error(problems, NULL, 0, "a font is missing; sudo apt install %s", package);
}

void font_check_all(struct problems *problems)
{
    check_file(font_load(role_paths[FONT_TEXT]), "fonts-league-spartan", problems);
    check_file(font_load(role_paths[FONT_SERIF]), "fonts-vollkorn", problems);
    check_file(font_fallback(), "fonts-dejavu-core", problems);
    check_file(font_load(EMOJI_FONT), "fonts-noto-color-emoji", problems);
}

struct shaped font_shape(const struct font *font, const char *text)
{
    static const hb_feature_t figures[] = {
        {HB_TAG('l', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('t', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
    };

    if (!buffer)
        buffer = hb_buffer_create();
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, text, -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font->shaper, buffer, figures, COUNT_OF(figures));

    struct shaped shaped = {.font = font, .complete = true};
    shaped.glyphs = hb_buffer_get_glyph_infos(buffer, &shaped.count);
    shaped.places = hb_buffer_get_glyph_positions(buffer, NULL);
    for (unsigned i = 0; i < shaped.count; i++) {
        shaped.advance += shaped.places[i].x_advance;
        shaped.complete = shaped.complete && shaped.glyphs[i].codepoint != 0;
    }
    return shaped;
}

struct shaped font_shape_or_fall_back(const struct font *font, const char *text)
{
    struct shaped shaped = font_shape(font, text);
    const struct font *fallback = shaped.complete ? NULL : font_fallback();
    return fallback ? font_shape(fallback, text) : shaped;
}

double font_width(const struct font *font, double cap, const char *text)
{
    struct shaped shaped = font_shape_or_fall_back(font, text);
    return shaped.advance * cap / shaped.font->cap;
}

bool font_load_outline(const struct font *font, uint32_t glyph)
{
    return FT_Load_Glyph(font->face, glyph, FT_LOAD_NO_SCALE) == 0 &&
           font->face->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
}

static int move_to(const FT_Vector *to, void *cr)
{
    cairo_close_path(cr);
    cairo_move_to(cr, (double)to->x, (double)to->y);
    return 0;
}

static int line_to(const FT_Vector *to, void *cr)
{
    cairo_line_to(cr, (double)to->x, (double)to->y);
    return 0;
}

static int conic_to(const FT_Vector *via, const FT_Vector *to, void *cr)
{
    double x = 0, y = 0;
    cairo_get_current_point(cr, &x, &y);
    cairo_curve_to(cr, (x + 2.0 * (double)via->x) / 3, (y + 2.0 * (double)via->y) / 3,
                   (double)(to->x + 2 * via->x) / 3, (double)(to->y + 2 * via->y) / 3,
                   (double)to->x, (double)to->y);
    return 0;
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to, void *cr)
{
    cairo_curve_to(cr, (double)first->x, (double)first->y, (double)second->x, (double)second->y,
                   (double)to->x, (double)to->y);
    return 0;
}

void font_outline(const struct font *font, const struct canvas *canvas, double x, double y,
                  double cap, const char *text)
{
    static const FT_Outline_Funcs pen = {move_to, line_to, conic_to, cubic_to, 0, 0};
    struct shaped shaped = font_shape_or_fall_back(font, text);
    FT_Face face = shaped.font->face;
    double scale = cap / shaped.font->cap;
    for (unsigned i = 0; i < shaped.count && scale > 0; i++) {
        const hb_glyph_position_t *place = &shaped.places[i];
        if (font_load_outline(shaped.font, shaped.glyphs[i].codepoint)) {
            cairo_save(canvas->cr);
            cairo_translate(canvas->cr, x + place->x_offset * scale, y - place->y_offset * scale);
            cairo_scale(canvas->cr, scale, -scale);
            FT_Outline_Decompose(&face->glyph->outline, &pen, canvas->cr);
            cairo_close_path(canvas->cr);
            cairo_new_sub_path(canvas->cr);
            cairo_restore(canvas->cr);
        }
        x += place->x_advance * scale;
    }
}
