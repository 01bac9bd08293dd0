#pragma once

#include <cairo.h>

/* Fills one glyph's outline into an A8 image. Only for the thread that draws. */
void coverage_add(cairo_surface_t *mask, const cairo_path_t *path, const cairo_matrix_t *placing);
