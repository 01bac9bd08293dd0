#pragma once

#include "unit.h"

#include <kioskade/draw/color.h>

#include <gdk-pixbuf/gdk-pixbuf.h>

/* A "png" or a "jpeg" file's bytes. */
static inline GByteArray *encode(const char *format, int w, int h, color (*paint)(int x, int y))
{
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, *format == 'p', 8, w, h);
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    for (ptrdiff_t y = 0; y < h; y++) {
        guchar *out = gdk_pixbuf_get_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < w; x++)
            for (int i = 0; i < channels; i++)
                *out++ = (guchar)(paint(x, (int)y) >> (i == 3 ? 24 : 16 - 8 * i));
    }
    char *bytes = NULL;
    gsize size = 0;
    assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &bytes, &size, format, NULL, NULL));
    return g_byte_array_new_take((guint8 *)bytes, size);
}

static inline color speckles(int x, int y)
{
    return RGB((uint32_t)(x * 73 + y * 151) * 2654435761U >> 8);
}
