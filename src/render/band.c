#include "band.h"

#include <string.h>

/* As many pixels as the processor takes at once. Two channels of each are multiplied together. */
#if defined(__SSE2__) || defined(__ARM_NEON)
#ifdef __AVX2__
#include <immintrin.h>
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
typedef uint32_t pixels __attribute__((vector_size(LANES * 4)));
typedef uint16_t channels __attribute__((vector_size(LANES * 4)));

static inline pixels multiply(pixels pairs, pixels factors)
{
    return (pixels)((channels)pairs * (channels)(factors | factors << 16));
}

static inline pixels widen(const uint8_t *bytes)
{
#ifdef __AVX2__
    return (pixels)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)bytes));
#else
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof(word));
    return ((pixels){0} + word) >> (pixels){0, 8, 16, 24} & 0xff;
#endif
}
#else
enum { LANES = 1 };
typedef uint32_t pixels;

static inline pixels multiply(pixels pairs, pixels factors)
{
    return pairs * factors;
}

static inline pixels widen(const uint8_t *bytes)
{
    return *bytes;
}
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE pixels load(const void *from)
{
    pixels value;
    memcpy(&value, from, sizeof(value));
    return value;
}

/* From 0 to 255 to 0 to 256, so that a shift can divide. */
ALWAYS_INLINE pixels weight(pixels alpha)
{
    return alpha + (alpha >> 7);
}

ALWAYS_INLINE pixels scale(pixels p, pixels by)
{
    return (multiply(p & 0xff00ff, by) >> 8 & 0xff00ff) |
           (multiply(p >> 8 & 0xff00ff, by) & 0xff00ff00);
}

ALWAYS_INLINE pixels over(pixels above, pixels below)
{
    return above + scale(below, 256 - weight(above >> 24));
}

enum { SCRATCH_PIXELS = SPAN_MAX_PIXELS + LANES };

/* Beside the kinds of ink, these cases have a loop of their own. */
enum { BLEND_FADED = INK_PICTURE + 1, BLEND_COPY, BLEND_FILL };

ALWAYS_INLINE pixels blend(int how, pixels tint, const uint8_t *row, const uint32_t *below,
                           size_t x)
{
    switch (how) {
    case INK_COLOR:
        return over(tint, load(below + x));
    case INK_MASK:
        return over(scale(tint, weight(widen(row + x))), load(below + x));
    case INK_SHADOW:
        return scale(load(below + x), 256 - weight(widen(row + x)));
    case INK_PICTURE:
        return over(load(row + 4 * x), load(below + x));
    case BLEND_FADED:
        return over(scale(load(row + 4 * x), weight(tint >> 24)), load(below + x));
    case BLEND_COPY:
        return load(below + x);
    default:
        return tint;
    }
}

/* Sprites and scratch rows are padded, so a whole vector can always be read. One may be written
 * too, up to `room`, because the next span paints over the excess. */
ALWAYS_INLINE void run(int how, const struct ink *ink, const uint32_t *below, uint32_t *out,
                       size_t w, size_t room)
{
    pixels tint = (pixels){0} + ink->tint;
    const uint8_t *row = ink->row;
    size_t x = 0;
    if (w >= (size_t)4 * LANES) {
        /* A store that straddles two cache lines costs double, so all but the first are aligned. */
        pixels value = blend(how, tint, row, below, 0);
        memcpy(out, &value, sizeof(value));
        x = LANES - (uintptr_t)out / 4 % LANES;
    }
    for (size_t end = w + LANES <= room ? w : w < LANES ? 0 : w - LANES + 1; x < end; x += LANES) {
        pixels value = blend(how, tint, row, below, x);
        memcpy(out + x, &value, sizeof(value));
    }
    if (x < w) {
        x = w < LANES ? 0 : w - LANES;
        pixels value = blend(how, tint, row, below, x);
        if (w < LANES)
            memcpy(out, &value, w * 4);
        else
            memcpy(out + x, &value, sizeof(value));
    }
}

ALWAYS_INLINE void paint_span(const struct span *span, struct ink *inks, uint32_t *out, size_t room,
                              uint32_t scratch[2][SCRATCH_PIXELS])
{
    size_t w = (size_t)span->w;
    const uint32_t *below = (const uint32_t *)inks[0].row;
    if (inks[0].kind == INK_COLOR) {
        if (span->count == 1)
            run(BLEND_FILL, inks, NULL, out, w, room);
        else
            run(BLEND_FILL, inks, NULL, scratch[0], w, SCRATCH_PIXELS);
        below = scratch[0];
    } else {
        inks[0].row += inks[0].stride;
        if (span->count == 1)
            run(BLEND_COPY, inks, below, out, w, room);
    }
    for (size_t i = 1; i < span->count; i++) {
        struct ink *ink = &inks[i];
        bool is_last = i + 1 == span->count;
        uint32_t *to = is_last ? out : scratch[i % 2];
        size_t limit = is_last ? room : SCRATCH_PIXELS;
        if (ink->kind == INK_SHADOW)
            run(INK_SHADOW, ink, below, to, w, limit);
        else if (ink->kind == INK_MASK)
            run(INK_MASK, ink, below, to, w, limit);
        else if (ink->kind == INK_COLOR)
            run(INK_COLOR, ink, below, to, w, limit);
        else if (ink->tint >> 24 == 0xff)
            run(INK_PICTURE, ink, below, to, w, limit);
        else
            run(BLEND_FADED, ink, below, to, w, limit);
        if (ink->kind != INK_COLOR)
            ink->row += ink->stride;
        below = to;
    }
}

static void narrow_to_565(uint16_t *out, const uint32_t *in, int32_t w)
{
    for (int32_t x = 0; x < w; x++)
        out[x] = (uint16_t)((in[x] >> 8 & 0xf800) | (in[x] >> 5 & 0x7e0) | (in[x] >> 3 & 0x1f));
}

#ifndef BAND_PAINT
#define BAND_PAINT band_paint
#endif

void BAND_PAINT(const struct band *band, const struct surface *surface)
{
    static uint32_t scratch[3][SCRATCH_PIXELS];
    bool is_narrow = surface->format == PIXELS_RGB565;
    const struct span *last = &band->spans[band->span_count - 1];
    uint8_t *row = surface->pixels + (size_t)band->y * surface->pitch;
    for (int32_t y = 0; y < band->h; y++, row += surface->pitch) {
        struct ink *inks = band->inks;
        for (const struct span *span = band->spans; span <= last; span++) {
            uint32_t *out = is_narrow ? scratch[2] : (uint32_t *)row + span->x;
            size_t room = is_narrow ? SCRATCH_PIXELS : (size_t)(last->x + last->w - span->x);
            paint_span(span, inks, out, room, scratch);
            if (is_narrow)
                narrow_to_565((uint16_t *)row + span->x, scratch[2], span->w);
            inks += span->count;
        }
    }
}
