/* Each pixel is coded as its step from the one above. zlib packs tighter, but is too slow to undo
 * on the thread that draws. */
#include "packed_image.h"

#include <kioskade/base/memory.h>

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* A larger one would hold up a frame while it was unpacked, so it stays whole. */
enum { MOST_PIXELS = 640 * 640 };

/* A code's first byte says what it is. */
enum {
    CODE_SHORT = 0x00, /* 15 bits: red, green and blue each step by -16 to 15 */
    CODE_TINY = 0x80,  /* 6 bits: they step by -2 to 1 */
    CODE_SAME = 0xc0,  /* plus a count, less one, of pixels that do not step */
    CODE_WHOLE = 0xff, /* the step's four bytes follow */
    LONGEST_RUN = CODE_WHOLE - CODE_SAME,
    LONGEST_CODE = 5,
    TINY_BIAS = 0x020202,
    SHORT_BIAS = 0x101010,
};

struct packed_image {
    struct size size;
    size_t bytes;
    cairo_surface_t *whole; /* NULL if there are codes */
    uint8_t codes[];
};

/* Steps wrap round, and borrow from one channel to the next. Adding them back undoes both. */
static uint8_t *put_step(uint8_t *out, uint32_t step)
{
    uint32_t tiny = step + TINY_BIAS, brief = step + SHORT_BIAS;
    if ((tiny & ~0x030303U) == 0) {
        *out++ = (uint8_t)(CODE_TINY | tiny >> 12 | (tiny >> 6 & 0xc) | (tiny & 3));
    } else if ((brief & ~0x1f1f1fU) == 0) {
        uint32_t bits = (brief >> 6 & 0x7c00) | (brief >> 3 & 0x3e0) | (brief & 0x1f);
        *out++ = (uint8_t)(CODE_SHORT | bits >> 8);
        *out++ = (uint8_t)bits;
    } else {
        *out++ = CODE_WHOLE;
        out = mempcpy(out, &step, sizeof(step));
    }
    return out;
}

static uint8_t *pack_row(uint8_t *out, const uint32_t *row, const uint32_t *above, size_t w)
{
    for (size_t x = 0; x < w;) {
        size_t run = 0;
        while (run < LONGEST_RUN && x + run < w && row[x + run] == above[x + run])
            run++;
        if (run > 0)
            *out++ = (uint8_t)(CODE_SAME + run - 1);
        else
            out = put_step(out, row[x] - above[x]);
        x += MAX(run, 1);
    }
    return out;
}

/* The row begins as a copy of the one above. */
static const uint8_t *unpack_row(const uint8_t *in, uint32_t *row, size_t w)
{
    for (const uint32_t *end = row + w; row < end;) {
        uint32_t code = *in++;
        if (code < CODE_TINY) {
            code = code << 8 | *in++;
            *row++ += ((code & 0x7c00) << 6 | (code & 0x3e0) << 3 | (code & 0x1f)) - SHORT_BIAS;
        } else if (code < CODE_SAME) {
            *row++ += ((code & 0x30) << 12 | (code & 0xc) << 6 | (code & 3)) - TINY_BIAS;
        } else if (code < CODE_WHOLE) {
            row += code - CODE_SAME + 1;
        } else {
            memcpy(&code, in, sizeof(code));
            in += sizeof(code);
            *row++ += code;
        }
    }
    return in;
}

/* Returns the number of bytes. Above the first row, all is clear. */
static size_t pack(uint8_t *codes, const uint32_t *pixels, size_t w, size_t h)
{
    uint32_t *clear = memory_zeroed(w, sizeof(*clear));
    uint8_t *out = codes;
    for (size_t y = 0; y < h; y++)
        out = pack_row(out, pixels + y * w, y ? pixels + (y - 1) * w : clear, w);
    free(clear);
    return (size_t)(out - codes);
}

struct packed_image *packed_image_from(cairo_surface_t *image)
{
    struct size size = {cairo_image_surface_get_width(image),
                        cairo_image_surface_get_height(image)};
    size_t w = (size_t)size.w, h = (size_t)size.h, whole_bytes = 4 * w * h, bytes = whole_bytes;
    uint8_t *codes = NULL;
    if (w * h > 0 && w * h <= MOST_PIXELS) {
        codes = memory_resize(NULL, w * h, LONGEST_CODE);
        bytes = pack(codes, (const uint32_t *)cairo_image_surface_get_data(image), w, h);
    }
    bool is_smaller = codes && bytes < whole_bytes;
    struct packed_image *packed = g_atomic_rc_box_alloc(sizeof(*packed) + (is_smaller ? bytes : 0));
    *packed = (struct packed_image){size, MIN(bytes, whole_bytes), is_smaller ? NULL : image};
    if (is_smaller) {
        memcpy(packed->codes, codes, bytes);
        cairo_surface_destroy(image);
    }
    free(codes);
    return packed;
}

struct packed_image *packed_image_share(struct packed_image *packed)
{
    return packed ? g_atomic_rc_box_acquire(packed) : NULL;
}

static void clear_packed(void *data)
{
    cairo_surface_destroy(((struct packed_image *)data)->whole);
}

void packed_image_release(struct packed_image *packed)
{
    if (packed)
        g_atomic_rc_box_release_full(packed, clear_packed);
}

struct size packed_image_size(const struct packed_image *packed)
{
    return packed->size;
}

size_t packed_image_bytes(const struct packed_image *packed)
{
    return packed->bytes;
}

cairo_surface_t *packed_image_open(const struct packed_image *packed)
{
    if (packed->whole)
        return cairo_surface_reference(packed->whole);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, packed->size.w, packed->size.h);
    uint32_t *row = (uint32_t *)cairo_image_surface_get_data(image);
    size_t w = (size_t)packed->size.w;
    const uint8_t *in = packed->codes;
    for (int32_t y = 0; row && y < packed->size.h; y++, row += w) {
        if (y > 0)
            memcpy(row, row - w, w * sizeof(*row));
        in = unpack_row(in, row, w);
    }
    cairo_surface_mark_dirty(image);
    return image;
}
