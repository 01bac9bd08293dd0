#pragma once

#include "unit.h"

#include <kioskade/base/geometry.h>
#include <kioskade/draw/canvas.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A clear canvas whose pixels a test can read. */
static inline struct canvas sheet_create(int w, int h)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, w, h);
    struct canvas sheet = {cairo_create(surface), w, h};
    cairo_surface_destroy(surface);
    return sheet;
}

static inline void sheet_destroy(const struct canvas *sheet)
{
    assert_int_equal(cairo_status(sheet->cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(sheet->cr);
}

static inline uint32_t sheet_pixel(const struct canvas *sheet, int x, int y)
{
    cairo_surface_t *surface = cairo_get_target(sheet->cr);
    cairo_surface_flush(surface);
    uint32_t pixel = 0;
    memcpy(
        &pixel,
        &cairo_image_surface_get_data(surface)[y * cairo_image_surface_get_stride(surface) + x * 4],
        sizeof(pixel));
    return pixel;
}

static inline struct rect sheet_ink(const struct canvas *sheet)
{
    int32_t left = INT32_MAX, top = INT32_MAX, right = 0, bottom = 0;
    for (int y = 0; y < (int)sheet->h; y++) {
        for (int x = 0; x < (int)sheet->w; x++) {
            if (sheet_pixel(sheet, x, y)) {
                left = min32(left, x);
                top = min32(top, y);
                right = max32(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right ? (struct rect){left, top, right - left, bottom - top} : (struct rect){0};
}

static inline void assert_ink(const struct canvas *sheet, struct rect expected)
{
    struct rect ink = sheet_ink(sheet);
    assert_int_equal(ink.x, expected.x);
    assert_int_equal(ink.y, expected.y);
    assert_int_equal(ink.w, expected.w);
    assert_int_equal(ink.h, expected.h);
}
