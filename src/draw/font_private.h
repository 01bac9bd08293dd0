#pragma once

#include <kioskade/draw/font.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#define FONT_DIR "/usr/share/fonts/"
#define EMOJI_FONT FONT_DIR "truetype/noto/NotoColorEmoji.ttf"

struct font {
    struct font *next;
    char *path;
    FT_Face face;
    hb_font_t *shaper;
    double cap; /* in font units */
};

/* Any font, scalable or not; NULL if it cannot be read. */
const struct font *font_load(const char *path);
void font_unload_all(void);

/* DejaVu Sans, which has far more characters than the other fonts; NULL if it is missing. */
const struct font *font_fallback(void);

struct shaped {
    const struct font *font;
    unsigned count;
    const hb_glyph_info_t *glyphs;
    const hb_glyph_position_t *places;
    double advance; /* in font units */
    bool complete;
};

/* Valid until the next call. */
struct shaped font_shape(const struct font *font, const char *text);
struct shaped font_shape_or_fall_back(const struct font *font, const char *text);

/* Into the face's glyph slot, in font units. */
bool font_load_outline(const struct font *font, uint32_t glyph);
