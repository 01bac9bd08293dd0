#pragma once

#include <stdint.h>
#include <string.h>

/* Arithmetic on as many premultiplied pixels as the processor takes at once. Every width gives the
 * same result. Two channels of a pixel are multiplied together, so a factor comes as a pair. */

#define ALWAYS_INLINE static inline __attribute__((always_inline))

#if defined(__AVX2__)
#include <immintrin.h>
enum { LANES = 8 };
#elif defined(__SSE2__) || defined(__ARM_NEON)
enum { LANES = 4 };
#else
#define PIXELS_ARE_SCALAR
enum { LANES = 1 };
#endif

#ifdef PIXELS_ARE_SCALAR
typedef uint32_t pixels;

/* Factors are out of 256. */
ALWAYS_INLINE pixels scale(pixels p, pixels factors)
{
    uint32_t by = factors & 0xffff;
    return ((p & 0xff00ff) * by >> 8 & 0xff00ff) | ((p >> 8 & 0xff00ff) * by & 0xff00ff00);
}
#else
typedef uint32_t pixels __attribute__((vector_size(LANES * 4)));
typedef uint16_t channels __attribute__((vector_size(LANES * 4)));

ALWAYS_INLINE pixels scale(pixels p, pixels factors)
{
    channels all = (channels)p, by = (channels)factors;
#ifdef __AVX2__
    channels low = (channels)_mm256_mulhi_epu16((__m256i)(all << 8), (__m256i)by);
#else
    channels low = (all & 0xff) * by >> 8;
#endif
    return (pixels)(low | ((all >> 8) * by & 0xff00));
}
#endif

ALWAYS_INLINE pixels load(const void *from)
{
    pixels value;
    memcpy(&value, from, sizeof(value));
    return value;
}

#ifdef __AVX2__
/* Makes a pair of every `step`th byte, counting from one place in each half. */
ALWAYS_INLINE pixels pick(__m256i bytes, uint32_t low, uint32_t high, uint32_t step)
{
    pixels places = (pixels){0, 1, 2, 3, 0, 1, 2, 3} * step +
                    (pixels){low, low, low, low, high, high, high, high};
    return (pixels)_mm256_shuffle_epi8(bytes, (__m256i)(places * 0x10001 | 0x80008000));
}

ALWAYS_INLINE pixels coverage_of(const uint8_t *mask)
{
    int64_t bytes = 0;
    memcpy(&bytes, mask, sizeof(bytes));
    return pick(_mm256_set1_epi64x(bytes), 0, 4, 1);
}

ALWAYS_INLINE pixels alpha_of(pixels p)
{
    return pick((__m256i)p, 3, 3, 4);
}
#else
ALWAYS_INLINE pixels coverage_of(const uint8_t *mask)
{
#ifdef PIXELS_ARE_SCALAR
    pixels each = *mask;
#else
    pixels each = {mask[0], mask[1], mask[2], mask[3]};
#endif
    return each | each << 16;
}

ALWAYS_INLINE pixels alpha_of(pixels p)
{
    return p >> 24 | p >> 24 << 16;
}
#endif

/* Both are exact at 0 and at 255. */
ALWAYS_INLINE pixels keep(pixels p, pixels share)
{
    return scale(p, share + 0x10001);
}

ALWAYS_INLINE pixels hide(pixels p, pixels share)
{
    return scale(p, 0x1000100 - share);
}

ALWAYS_INLINE pixels over(pixels above, pixels below)
{
    return above + hide(below, alpha_of(above));
}
