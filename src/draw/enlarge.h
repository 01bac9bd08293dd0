#pragma once

#include <kioskade/draw/canvas.h>

/* Each stretches an ARGB image over the canvas. The second is for flat artwork, such as emoji,
 * whose edges stay crisp however much it is enlarged. */
void paint_smoothly(cairo_surface_t *image, const struct canvas *canvas);
void paint_crisply(cairo_surface_t *image, const struct canvas *canvas);
