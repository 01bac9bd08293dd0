#pragma once

#include <kioskade/draw/picture.h>

#define PICTURE_DAMAGED "the file is damaged; copy it again, or save it again"

struct picture_header {
    const char *format;   /* as gdk-pixbuf names it */
    uint32_t w, h;        /* 0 for an SVG */
    uint32_t orientation; /* EXIF's, or 0 */
};

bool picture_header_read(struct picture_header *header, int fd, struct complaint *why);

/* Takes the image, and fills in all that follows from it. */
struct picture picture_from(cairo_surface_t *image);
