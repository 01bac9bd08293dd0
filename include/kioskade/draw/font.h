#pragma once

#include <kioskade/base/problems.h>
#include <kioskade/draw/canvas.h>

/* FreeType outlines, shaped by HarfBuzz. Fonts are loaded on first use and kept, and belong to
 * the thread that loaded them. */
struct font;

/* Frees this thread's. */
void font_forget_all(void);

enum font_role { FONT_TEXT, FONT_BOLD, FONT_HEAVY, FONT_SERIF, FONT_ROLE_COUNT };

/* False, naming the package to install, if there is nothing to draw text with. */
bool font_check_installed(struct problems *problems);

/* Also names the fonts that the cabinet can run without, though it looks worse. */
void font_check_all(struct problems *problems);

/* Falls back to DejaVu Sans where a font is missing. */
const struct font *font_for(enum font_role role);

/* An operator's own TrueType or OpenType font; NULL if it is unreadable or has no outlines. */
const struct font *font_open(const char *path);

/* Sizes are the height of a capital letter, so that fonts can stand in for one another. */
double font_width(const struct font *font, double cap, const char *text);

/* Adds the text's outlines to the path, from the left end of its baseline. */
void font_outline(const struct font *font, const struct canvas *canvas, double x, double y,
                  double cap, const char *text);

/* Paints them at once, and faster, but only on a mask. The canvas's clip is ignored. */
void font_fill(const struct font *font, const struct canvas *canvas, double x, double y, double cap,
               const char *text);

enum text_align { ALIGN_CENTER, ALIGN_LEFT, ALIGN_RIGHT };

enum { TEXT_SIZE = 400, TEXT_MAX_LINES = 8 };

/* Text fitted to a box: broken at spaces if that keeps it larger, and shrunk until it fits. */
struct text_block {
    double cap;
    size_t count;
    struct text_line {
        char text[TEXT_SIZE];
        double width;
    } lines[TEXT_MAX_LINES];
};

void text_block_fit(struct text_block *block, const struct font *font, double cap, const char *text,
                    double w, double h);

/* As font_fill and font_outline, centred vertically on the canvas. */
void text_block_fill(const struct text_block *block, const struct font *font,
                     const struct canvas *canvas, enum text_align align);
void text_block_outline(const struct text_block *block, const struct font *font,
                        const struct canvas *canvas, enum text_align align);
