#pragma once

#include <stdbool.h>
#include <stdint.h>

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t color;

#define RGB(hex) ((color)0xff000000 | (color)(hex))
#define WHITE RGB(0xffffff)
#define BLACK RGB(0x000000)

/* Scales the colour's opacity by 0 to 1. */
static inline color color_fade(color c, double opacity)
{
    return (color)((c >> 24) * opacity + 0.5) << 24 | (c & 0xffffff);
}

/* From `a` at 0 to `b` at 1. */
static inline color color_mix(color a, color b, double amount)
{
    color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (color)((a >> shift & 0xff) * (1 - amount) + (b >> shift & 0xff) * amount + 0.5)
                 << shift;
    return mixed;
}

/* As WCAG has them: luminance is from 0 to 1, and contrast from 1 to 21. */
double color_luminance(color c);
double luminance_contrast(double a, double b);
double color_contrast(color a, color b);

/* Whether black is easier than white to read on it. */
bool color_is_light(color c);

/* The colour, made only as much darker or lighter as it takes to stand out so far. */
color color_readable_on(color c, color ground, double contrast);
