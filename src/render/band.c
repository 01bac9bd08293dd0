#include "band.h"
#include "pixels.h"

enum {
    LINE_PIXELS = 16, /* of the processor's cache */
    STRIP_ROWS = 32,  /* painted span by span, so that each is set up once for many rows */
    SCRATCH_PIXELS = SPAN_MAX_PIXELS + LANES,
    ROWS_AHEAD = 12, /* fewer slows a whole repaint, and more a spin */
};

/* Beside the kinds of ink, these cases have a loop of their own. */
enum { BLEND_FADED = INK_PICTURE + 1, BLEND_COPY, BLEND_FILL };

struct source {
    const uint8_t *row;
    size_t stride;
};

struct target {
    uint8_t *row;
    size_t stride;
    size_t room; /* pixels that may be written; the next span paints over any excess */
};

/* One ink over some rows of one span. */
struct pass {
    struct source ink, below;
    struct target out;
    size_t w, h;
    uint32_t tint;
};

ALWAYS_INLINE pixels blend(int how, const struct pass *pass, size_t x)
{
    pixels tint = (pixels){0} + pass->tint;
    if (how == BLEND_FILL)
        return tint;
    pixels below = load(pass->below.row + 4 * x);
    switch (how) {
    case INK_COLOR:
        return over(tint, below);
    case INK_MASK:
        return over(keep(tint, coverage_of(pass->ink.row + x)), below);
    case INK_SHADOW:
        return hide(below, coverage_of(pass->ink.row + x));
    case INK_PICTURE:
        return over(load(pass->ink.row + 4 * x), below);
    case BLEND_FADED:
        return over(keep(load(pass->ink.row + 4 * x), alpha_of(tint)), below);
    default:
        return below;
    }
}

ALWAYS_INLINE void put(int how, const struct pass *pass, size_t x, size_t count)
{
    pixels value = blend(how, pass, x);
    memcpy(pass->out.row + 4 * x, &value, 4 * count);
}

ALWAYS_INLINE void put_line(int how, const struct pass *pass, size_t x)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < LINE_PIXELS; i += LANES)
        put(how, pass, x + i, LANES);
}

ALWAYS_INLINE bool line_is_clear(const uint8_t *mask)
{
    uint64_t halves[2];
    memcpy(halves, mask, sizeof(halves));
    return (halves[0] | halves[1]) == 0;
}

/* Rows are too short for the processor to learn to fetch ahead by itself. The address may lie past
 * the last row, which a pointer may not. */
ALWAYS_INLINE void fetch_ahead(int how, const struct pass *pass, size_t x)
{
    uintptr_t below = (uintptr_t)pass->below.row + ROWS_AHEAD * pass->below.stride + 4 * x;
    uintptr_t out = (uintptr_t)pass->out.row + ROWS_AHEAD * pass->out.stride + 4 * x;
    uintptr_t ink = (uintptr_t)pass->ink.row + ROWS_AHEAD * pass->ink.stride;
    // NOLINTBEGIN(performance-no-int-to-ptr)
    if (how != BLEND_FILL)
        __builtin_prefetch((const void *)below);
    __builtin_prefetch((const void *)out);
    if (how == INK_PICTURE || how == BLEND_FADED)
        __builtin_prefetch((const void *)(ink + 4 * x));
    else if (how == INK_MASK || how == INK_SHADOW)
        __builtin_prefetch((const void *)(ink + ROWS_AHEAD * pass->ink.stride + x));
    // NOLINTEND(performance-no-int-to-ptr)
}

ALWAYS_INLINE void next_row(int how, struct pass *pass)
{
    pass->out.row += pass->out.stride;
    if (how != BLEND_FILL)
        pass->below.row += pass->below.stride;
    if (how != BLEND_FILL && how != BLEND_COPY && how != INK_COLOR)
        pass->ink.row += pass->ink.stride;
}

/* Edges and outlines make many spans of a few pixels, where the work is all in setting out. */
ALWAYS_INLINE void run_narrow(int how, struct pass pass, size_t vectors)
{
    for (size_t y = 0; y < pass.h; y++) {
        for (size_t i = 0; i < vectors; i++)
            put(how, &pass, i * LANES, LANES);
        next_row(how, &pass);
    }
}

/* Sprites and scratch rows are padded, so a whole vector can always be read. */
ALWAYS_INLINE void run(int how, struct pass pass)
{
    size_t w = pass.w;
    if (w <= 2 * LANES && 2 * LANES <= pass.out.room) {
        if (w <= LANES)
            run_narrow(how, pass, 1);
        else
            run_narrow(how, pass, 2);
        return;
    }
    /* A store that straddles two cache lines costs double, so all but the first are aligned. */
    size_t start = w >= 2 * LINE_PIXELS ? -((uintptr_t)pass.out.row / 4) % LANES : 0;
    size_t lines_end = w - (w - start) % LINE_PIXELS;
    size_t end = w + LANES <= pass.out.room ? w : w - (w - start) % LANES;
    for (size_t y = 0; y < pass.h; y++) {
        if (start > 0)
            put(how, &pass, 0, LANES);
        size_t x = start;
        for (; x < lines_end; x += LINE_PIXELS) {
            fetch_ahead(how, &pass, x);
            if (how == INK_MASK && line_is_clear(pass.ink.row + x))
                put_line(BLEND_COPY, &pass, x);
            else
                put_line(how, &pass, x);
        }
        fetch_ahead(how, &pass, x);
        fetch_ahead(how, &pass, w - 1);
        for (; x < end; x += LANES)
            put(how, &pass, x, LANES);
        if (x < w && w >= LANES)
            put(how, &pass, w - LANES, LANES);
        else if (x < w)
            put(how, &pass, 0, w);
        next_row(how, &pass);
    }
}

/* Each loop gets the registers to itself. */
__attribute__((noinline)) static void run_as(int how, const struct pass *pass)
{
    switch (how) {
    case INK_COLOR:
        run(INK_COLOR, *pass);
        break;
    case INK_MASK:
        run(INK_MASK, *pass);
        break;
    case INK_SHADOW:
        run(INK_SHADOW, *pass);
        break;
    case INK_PICTURE:
        run(INK_PICTURE, *pass);
        break;
    case BLEND_FADED:
        run(BLEND_FADED, *pass);
        break;
    case BLEND_COPY:
        run(BLEND_COPY, *pass);
        break;
    default:
        run(BLEND_FILL, *pass);
    }
}

static struct source source_of(const struct ink *ink, size_t y)
{
    return (struct source){ink->row ? ink->row + y * ink->stride : NULL, ink->stride};
}

static size_t scratch_width(size_t w)
{
    return (w + 2 * LANES - 1) / LANES * LANES;
}

static struct target scratch(size_t which, size_t w)
{
    static _Alignas(64) uint8_t areas[3][4 * SCRATCH_PIXELS];
    return (struct target){areas[which], 4 * scratch_width(w), scratch_width(w)};
}

static int blend_for(const struct ink *ink)
{
    return ink->kind == INK_PICTURE && ink->tint >> 24 != 0xff ? BLEND_FADED : (int)ink->kind;
}

/* Paints rows y to y + h of a span. What lies between its first and last ink stays in the cache. */
static void paint_rows(const struct span *span, const struct ink *inks, size_t y, size_t h,
                       struct target out)
{
    struct pass pass = {.w = (size_t)span->w, .below = source_of(inks, y)};
    /* A picture at the back needs no pass of its own, because the next ink reads it in place. */
    size_t first = inks->kind != INK_COLOR && span->count > 1 ? 1 : 0;
    for (size_t i = first; i < span->count; i++) {
        const struct ink *ink = &inks[i];
        bool is_last = i + 1 == span->count;
        /* While all rows are alike, as under backdrops and panels, one stands for the rest. */
        bool is_one_row = !is_last && pass.below.stride == 0 && ink->stride == 0;
        pass.h = is_one_row ? 1 : h;
        pass.ink = source_of(ink, y);
        pass.tint = ink->tint;
        pass.out = is_last ? out : scratch(i % 2, pass.w);
        run_as(i > 0 ? blend_for(ink) : ink->kind == INK_COLOR ? BLEND_FILL : BLEND_COPY, &pass);
        pass.below = (struct source){pass.out.row, is_one_row ? 0 : pass.out.stride};
    }
}

static void narrow_to_565(struct target to, struct target from, size_t w, size_t h)
{
    for (size_t y = 0; y < h; y++) {
        uint16_t *out = (uint16_t *)(to.row + y * to.stride);
        const uint32_t *in = (const uint32_t *)(from.row + y * from.stride);
        for (size_t x = 0; x < w; x++)
            out[x] = (uint16_t)((in[x] >> 8 & 0xf800) | (in[x] >> 5 & 0x7e0) | (in[x] >> 3 & 0x1f));
    }
}

static void paint_strip(const struct band *band, size_t top, size_t bottom,
                        const struct surface *surface)
{
    bool is_narrow = surface->format == PIXELS_RGB565;
    const struct span *last = &band->spans[band->span_count - 1];
    const struct ink *inks = band->inks;
    for (const struct span *span = band->spans; span <= last; inks += span++->count) {
        size_t w = (size_t)span->w;
        bool needs_scratch = is_narrow || span->count > (inks->kind == INK_COLOR ? 1 : 2);
        size_t step = needs_scratch ? SCRATCH_PIXELS / scratch_width(w) : STRIP_ROWS;
        for (size_t y = top; y < bottom; y += step) {
            size_t h = bottom - y < step ? bottom - y : step;
            struct target out = {surface->pixels + ((size_t)band->y + y) * surface->pitch +
                                     (size_t)span->x * (is_narrow ? 2 : 4),
                                 surface->pitch, (size_t)(last->x + last->w - span->x)};
            paint_rows(span, inks, y, h, is_narrow ? scratch(2, w) : out);
            if (is_narrow)
                narrow_to_565(out, scratch(2, w), w, h);
        }
    }
}

#ifndef BAND_PAINT
#define BAND_PAINT band_paint
#endif

void BAND_PAINT(const struct band *band, const struct surface *surface)
{
    for (int32_t top = 0; top < band->h; top += STRIP_ROWS)
        paint_strip(band, (size_t)top, (size_t)min32(band->h, top + STRIP_ROWS), surface);
}
