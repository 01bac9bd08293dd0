#pragma once

#include <kioskade/draw/font.h>

/* Operators' pictures: PNG files and single glyphs. Nothing decoded is kept between calls. */

enum { PICTURE_MAX_SIDE = 4096, PICTURE_MAX_MIB = 32 };

/* Whether the file can be drawn; if not, `why` says what is wrong and what would be right. A quick
 * check reads the file's structure and checksums, a thorough one decodes it as well. */
bool picture_check(const char *path, bool thorough, char *why, size_t size);

enum picture_fit { PICTURE_WHOLE, PICTURE_COVER };

/* Centres the picture in the box, keeping its proportions. False if it cannot be read.
 * Copies named NAME@96.png, NAME@192.png and NAME@384.png save time where they are large enough. */
bool picture_draw(const struct canvas *canvas, const char *path, enum picture_fit fit, double x,
                  double y, double w, double h);

/* An emoji or a few characters, from `font` (which may be NULL) or whichever installed font has
 * them. Colour glyphs keep their colours; others are drawn in the ink. */
bool glyph_exists(const struct font *font, const char *text);
void glyph_draw(const struct canvas *canvas, const struct font *font, const char *text, color ink,
                double x, double y, double w, double h);
