#pragma once

#include <kioskade/base/geometry.h>

#include <stddef.h>

enum pixel_format { PIXELS_XRGB8888, PIXELS_RGB565 };

/* A panel's pixels. They may be write-combined, so painting never reads them. */
struct surface {
    uint8_t *pixels;
    struct size size;
    size_t pitch; /* bytes from one row to the next */
    enum pixel_format format;
    uint32_t age; /* it holds the frame painted this many frames ago; 0 if it holds nothing */
};

enum { DAMAGE_RECTS = 64 };

/* The parts of the panel that were painted. */
struct damage {
    size_t count;
    struct rect rects[DAMAGE_RECTS];
};
