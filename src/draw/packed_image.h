#pragma once

#include <kioskade/base/geometry.h>

#include <cairo.h>
#include <stddef.h>

/* An ARGB image at rest, kept without loss in as little memory as is quick to undo. Any thread may
 * hold one. */
struct packed_image;

/* Takes the image. */
struct packed_image *packed_image_from(cairo_surface_t *image);
/* These two accept NULL. */
struct packed_image *packed_image_share(struct packed_image *packed);
void packed_image_release(struct packed_image *packed);

struct size packed_image_size(const struct packed_image *packed);
size_t packed_image_bytes(const struct packed_image *packed);

/* Destroy the result, and do not draw on it. */
cairo_surface_t *packed_image_open(const struct packed_image *packed);
