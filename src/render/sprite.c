#include "sprite.h"

#include <kioskade/base/memory.h>

#include <stdlib.h>
#include <string.h>

enum { BOOKKEEPING = 160, EASEL_BYTES = 640 << 10 };

/* Most art is drawn here and then cropped, as fresh pages cost more than drawing on them does. */
static _Alignas(64) uint8_t easel[EASEL_BYTES];

struct bitmap {
    uint8_t *pixels;
    int32_t w, h;
    size_t stride, depth;
};

static size_t stride_for(int32_t w, size_t depth)
{
    return ((size_t)w * depth + 3) & ~(size_t)3;
}

static size_t size_of(const struct bitmap *bitmap)
{
    return (size_t)bitmap->h * bitmap->stride;
}

/* The painter reads whole vectors, even at the very end. */
static uint8_t *allocate(const struct bitmap *bitmap)
{
    enum { LARGEST_VECTOR = 32 };
    return memory_zeroed(size_of(bitmap) + LARGEST_VECTOR, 1);
}

static void draw(const struct bitmap *bitmap, const struct item *item, enum rotation rotation)
{
    double w = bitmap->w, h = bitmap->h;
    const cairo_matrix_t turns[] = {
        [ROTATION_0] = {1, 0, 0, 1, 0, 0},
        [ROTATION_90] = {0, 1, -1, 0, w, 0},
        [ROTATION_180] = {-1, 0, 0, -1, w, h},
        [ROTATION_270] = {0, -1, 1, 0, 0, h},
    };
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        bitmap->pixels, item->art.is_mask ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_ARGB32, bitmap->w,
        bitmap->h, (int)bitmap->stride);
    struct canvas canvas = {cairo_create(surface), item->size.w, item->size.h};
    cairo_set_matrix(canvas.cr, &turns[rotation]);
    cairo_translate(canvas.cr, -item->source.x, -item->source.y);
    item->art.paint(&canvas, &item->art);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(surface);
}

static uint8_t *pixel_at(const struct bitmap *bitmap, int32_t x, int32_t y)
{
    return bitmap->pixels + (size_t)y * bitmap->stride + (size_t)x * bitmap->depth;
}

static uint32_t alpha_at(const struct bitmap *bitmap, int32_t x, int32_t y)
{
    const uint8_t *pixel = pixel_at(bitmap, x, y);
    return bitmap->depth == 1 ? *pixel : *(const uint32_t *)pixel >> 24;
}

/* Overlapping the bytes with themselves compares each pixel with the next. */
static bool row_is_uniform(const struct bitmap *bitmap, int32_t y)
{
    return memcmp(pixel_at(bitmap, 0, y), pixel_at(bitmap, 1, y),
                  (size_t)(bitmap->w - 1) * bitmap->depth) == 0;
}

static bool rows_are_alike(const struct bitmap *bitmap)
{
    return memcmp(bitmap->pixels, pixel_at(bitmap, 0, 1),
                  (size_t)(bitmap->h - 1) * bitmap->stride) == 0;
}

static bool is_solid(const struct bitmap *bitmap)
{
    for (int32_t y = 0; y < bitmap->h; y++)
        for (int32_t x = 0; x < bitmap->w; x++)
            if (alpha_at(bitmap, x, y) != 0xff)
                return false;
    return true;
}

static struct rect find_ink(const struct bitmap *bitmap)
{
    int32_t left = bitmap->w, right = 0, top = bitmap->h, bottom = 0;
    for (int32_t y = 0; y < bitmap->h; y++) {
        if (alpha_at(bitmap, 0, y) == 0 && row_is_uniform(bitmap, y))
            continue;
        top = min32(top, y);
        bottom = y + 1;
        int32_t x = 0;
        while (x < left && alpha_at(bitmap, x, y) == 0)
            x++;
        left = x;
        x = bitmap->w;
        while (x > right && alpha_at(bitmap, x - 1, y) == 0)
            x--;
        right = x;
    }
    return right > left ? (struct rect){left, top, right - left, bottom - top} : (struct rect){0};
}

static void crop(struct bitmap *bitmap, struct rect to)
{
    if (to.w == bitmap->w && to.h == bitmap->h && bitmap->pixels != easel)
        return;
    struct bitmap part = {NULL, to.w, to.h, stride_for(to.w, bitmap->depth), bitmap->depth};
    part.pixels = allocate(&part);
    for (int32_t y = 0; y < to.h; y++)
        memcpy(pixel_at(&part, 0, y), pixel_at(bitmap, to.x, to.y + y), (size_t)to.w * part.depth);
    if (bitmap->pixels != easel)
        free(bitmap->pixels);
    *bitmap = part;
}

struct sprite *sprite_rasterise(const struct item *item, enum rotation rotation)
{
    bool sideways = rotation == ROTATION_90 || rotation == ROTATION_270;
    struct bitmap bitmap = {.w = sideways ? item->source.h : item->source.w,
                            .h = sideways ? item->source.w : item->source.h,
                            .depth = item->art.is_mask ? 1 : 4};
    bitmap.stride = stride_for(bitmap.w, bitmap.depth);
    bitmap.pixels =
        size_of(&bitmap) <= EASEL_BYTES ? memset(easel, 0, size_of(&bitmap)) : allocate(&bitmap);
    draw(&bitmap, item, rotation);

    struct sprite *sprite = memory_zeroed(1, sizeof(*sprite));
    sprite->ink = find_ink(&bitmap);
    /* In a direction in which it is repeated, its border is part of its pattern. */
    bool is_wider = item->rect.w != item->source.w, is_taller = item->rect.h != item->source.h;
    struct rect *ink = &sprite->ink;
    if (!rect_is_empty(*ink) && (sideways ? is_taller : is_wider))
        *ink = (struct rect){0, ink->y, bitmap.w, ink->h};
    if (!rect_is_empty(*ink) && (sideways ? is_wider : is_taller))
        *ink = (struct rect){ink->x, 0, ink->w, bitmap.h};
    crop(&bitmap, sprite->ink);

    sprite->stride = bitmap.stride;
    if (!rect_is_empty(sprite->ink)) {
        if (rows_are_alike(&bitmap)) {
            crop(&bitmap, (struct rect){0, 0, bitmap.w, 1});
            sprite->stride = 0;
            sprite->is_uniform = row_is_uniform(&bitmap, 0);
        }
        sprite->is_solid = is_solid(&bitmap);
    }
    sprite->is_mask = item->art.is_mask;
    sprite->pixels = bitmap.pixels;
    sprite->bytes = BOOKKEEPING + size_of(&bitmap);
    return sprite;
}

size_t sprite_most_bytes(const struct item *item)
{
    size_t pixels = (size_t)item->source.w * (size_t)item->source.h;
    return BOOKKEEPING + pixels * (item->art.is_mask ? 1 : 4);
}

void sprite_destroy(struct sprite *sprite)
{
    free(sprite->pixels);
    free(sprite);
}
