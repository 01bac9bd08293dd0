#pragma once

#include <kioskade/base/problems.h>
#include <kioskade/draw/canvas.h>

/* Text in any script: laid out by Pango, with outlines from FreeType. */

/* A typeface, and behind it every installed font, for the characters that it lacks. */
struct font;

enum font_role { FONT_TEXT, FONT_BOLD, FONT_HEAVY, FONT_SERIF, FONT_SERIF_BOLD, FONT_ROLE_COUNT };

/* The fonts that were installed when it was opened, and any of the operator's. Opening reads the
 * disk. It may be handed from one thread to another, and never shared. */
struct typecase;

struct typecase *typecase_open(void);
void typecase_close(struct typecase *typecase);
const struct font *typecase_font(const struct typecase *typecase, enum font_role role);
/* Copies an operator's font, so that the file may change. NULL if it is no font with outlines. */
const struct font *typecase_add(struct typecase *typecase, int fd);
/* False, naming the packages to install, if there is nothing to draw text with. */
bool typecase_check_any(const struct typecase *typecase, struct problems *problems);
/* Names the fonts that the cabinet can run without, though it looks worse. */
void typecase_check_all(const struct typecase *typecase, struct problems *problems);

/* Chooses the one that font_for takes from. Sprites made with the last must be forgotten. */
void typecase_use(const struct typecase *typecase);
const struct font *font_for(enum font_role role);
/* For that one. Chinese and Japanese draw the same character differently, and a sentence in Arabic
 * runs from the right even if it begins with a name in Latin letters. */
void typecase_set_language(const char *code, bool is_right_to_left);

struct font_gap {
    char character[8];   /* empty if there is none */
    const char *package; /* that is likely to have it */
};

/* The first of the text's characters that no font has. */
struct font_gap font_find_gap(const struct font *font, const char *text);

/* Sizes are the height of a capital letter, so that fonts can stand in for one another. */
double font_width(const struct font *font, double cap, const char *text);

/* Adds the text's outlines to the path, from the left end of its baseline. */
void font_outline(const struct font *font, const struct canvas *canvas, double x, double y,
                  double cap, const char *text);
/* As filling those would, and much faster. The canvas must be a mask's, with no clip. */
void font_mask(const struct font *font, const struct canvas *canvas, double x, double y, double cap,
               const char *text);

enum text_align { ALIGN_CENTER, ALIGN_LEFT, ALIGN_RIGHT };

enum { TEXT_SIZE = 400 };

/* Text fitted to a box: broken into lines if that keeps it larger, and shrunk until it fits. */
struct text_block {
    void *layout;
    double unit; /* a cap height, in the layout's own units */
    int32_t lines;
    /* In pixels. `above` the first baseline and `below` the last is as far as there is ink. */
    double cap, width, step, above, below;
};

/* Free the result. */
struct text_block text_block_fit(const struct font *font, double cap, const char *text, double w,
                                 double h);
void text_block_free(struct text_block *block);
/* The cap that it would have. Quick for a text that was lately asked about. */
double text_block_cap(const struct font *font, double cap, const char *text, double w, double h);

/* Centred vertically on the canvas. The first adds the letters to the path; the second paints the
 * emoji, which have colours of their own and no outline. */
void text_block_outline(const struct text_block *block, const struct canvas *canvas,
                        enum text_align align);
void text_block_paint_emoji(const struct text_block *block, const struct canvas *canvas,
                            enum text_align align);
/* The letters, as font_mask draws them. */
void text_block_mask(const struct text_block *block, const struct canvas *canvas,
                     enum text_align align);

/* Quick, and errs towards true. */
bool text_may_have_emoji(const char *text);

/* An emoji or a few characters as a picture, as large as fits the canvas. */
struct glyph {
    const struct font *font;
    const char *text;
    color ink;
    bool prefers_ink; /* where a character like the heart has both a plain and an emoji's form */
};

bool glyph_has_ink(const struct glyph *glyph);
void glyph_draw(const struct glyph *glyph, const struct canvas *canvas);
