#pragma once

#include <kioskade/draw/font.h>

#include <pango/pangocairo.h>

/* All text is laid out at this one size, unhinted, and scaled as it is drawn. So there is one set
 * of glyphs to keep, and this is the size at which Noto's emoji were drawn. */
enum { LAYOUT_EM = 109 };

enum { FONT_FITS = 256 };

struct font {
    PangoContext *context;
    const struct font *emoji; /* the font that tries the emoji first */
    bool is_own, prefers_right_to_left;
    double cap; /* in Pango's units; 0 until it is measured */
    /* Views ask in every frame how large the same texts come out. */
    struct known_fit {
        uint64_t key;
        double cap;
    } fits[FONT_FITS];
};

/* Without fallback, it keeps to the font's first family. Unref the result. */
PangoLayout *font_lay_out(const struct font *font, const char *text, bool has_fallback);
double font_cap(const struct font *font);

#define DESCRIPTOR_PATH "/proc/self/fd/%d"

/* A descriptor that stays open, the same for an unchanged file; -1 if it has no outlines. */
int font_file_copy(int fd);

/* Each takes the left end of the baseline, and the pixels to one of Pango's units. */
void lettering_outline(PangoLayoutLine *line, cairo_t *cr, double x, double y, double scale);
void lettering_mask(PangoLayoutLine *line, cairo_t *cr, double x, double y, double scale);
void lettering_paint_emoji(PangoLayoutLine *line, cairo_t *cr, double x, double y, double scale);
