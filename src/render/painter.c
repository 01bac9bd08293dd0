/*
 * An area under one opaque layer is copied straight to the surface. Anything else is blended in a
 * strip small enough to stay in the processor's cache, and copied from there. To make the most of
 * the first case, an area is cut along the edges of its largest layers.
 */
#include "painter.h"

#include <kioskade/memory.h>

#include <stdlib.h>
#include <string.h>

enum { STRIP_PIXELS = 16384, SMALLEST_CUT = 4096, MAX_CUTS = 32 };

/* Pixels that stand for some rectangle of the panel. */
struct target {
    uint8_t *pixels;
    size_t pitch;
    struct rect rect;
    pixman_image_t *image;
};

struct job {
    const struct surface *surface;
    struct target panel;
    uint32_t *strip;
};

static int64_t area_of(struct rect r)
{
    return (int64_t)r.w * r.h;
}

static int32_t phase(int32_t offset, int32_t period)
{
    return offset >= 0 && offset < period ? offset : (offset % period + period) % period;
}

static uint8_t *target_at(const struct target *target, int32_t x, int32_t y)
{
    return target->pixels + (size_t)(y - target->rect.y) * target->pitch +
           (size_t)(x - target->rect.x) * 4;
}

static void copy_opaque(const struct target *target, const struct layer *layer, struct rect area)
{
    const struct sprite *sprite = layer->sprite;
    if (!sprite) {
        pixman_fill((uint32_t *)target->pixels, (int)(target->pitch / 4), 32,
                    area.x - target->rect.x, area.y - target->rect.y, area.w, area.h, layer->tint);
        return;
    }
    int32_t first_x = phase(area.x - layer->origin.x, sprite->ink.w);
    int32_t from_y = phase(area.y - layer->origin.y, sprite->ink.h);
    uint8_t *row = target_at(target, area.x, area.y);
    for (int32_t y = 0; y < area.h; y++, row += target->pitch) {
        const uint8_t *from = sprite->pixels + (size_t)from_y * sprite->stride;
        for (int32_t x = 0, from_x = first_x; x < area.w; from_x = 0) {
            int32_t run = min32(area.w - x, sprite->ink.w - from_x);
            memcpy(row + (size_t)x * 4, from + (size_t)from_x * 4, (size_t)run * 4);
            x += run;
        }
        if (++from_y == sprite->ink.h)
            from_y = 0;
    }
}

static pixman_image_t *solid(uint32_t argb)
{
    return pixman_image_create_solid_fill(&(pixman_color_t){
        .red = (uint16_t)((argb >> 16 & 0xff) * 0x101),
        .green = (uint16_t)((argb >> 8 & 0xff) * 0x101),
        .blue = (uint16_t)((argb & 0xff) * 0x101),
        .alpha = (uint16_t)((argb >> 24) * 0x101),
    });
}

static void blend(const struct target *target, const struct layer *layer, struct rect area)
{
    const struct sprite *sprite = layer->sprite;
    bool is_picture = sprite && !sprite->is_mask;
    pixman_image_t *tint = is_picture && layer->tint >> 24 == 0xff ? NULL : solid(layer->tint);
    pixman_image_t *source = is_picture ? sprite->image : tint;
    pixman_image_t *mask = is_picture ? tint : sprite ? sprite->image : NULL;
    struct size tile = sprite ? (struct size){sprite->ink.w, sprite->ink.h}
                              : (struct size){INT32_MAX / 2, INT32_MAX / 2};
    struct point origin = sprite ? layer->origin : (struct point){area.x, area.y};

    for (int32_t y = area.y, h = 0; y < area.y + area.h; y += h) {
        int32_t from_y = phase(y - origin.y, tile.h);
        h = min32(area.y + area.h - y, tile.h - from_y);
        for (int32_t x = area.x, w = 0; x < area.x + area.w; x += w) {
            int32_t from_x = phase(x - origin.x, tile.w);
            w = min32(area.x + area.w - x, tile.w - from_x);
            pixman_image_composite32(PIXMAN_OP_OVER, source, mask, target->image, from_x, from_y,
                                     from_x, from_y, x - target->rect.x, y - target->rect.y, w, h);
        }
    }
    if (tint)
        pixman_image_unref(tint);
}

static void flush_strip(const struct job *job, const struct target *strip)
{
    struct rect r = strip->rect;
    if (job->surface->format == PIXELS_RGB565) {
        pixman_image_composite32(PIXMAN_OP_SRC, strip->image, NULL, job->panel.image, 0, 0, 0, 0,
                                 r.x, r.y, r.w, r.h);
        return;
    }
    for (int32_t y = r.y; y < r.y + r.h; y++)
        memcpy(target_at(&job->panel, r.x, y), target_at(strip, r.x, y), (size_t)r.w * 4);
}

static void compose(const struct job *job, struct rect area, const struct layer *const *layers,
                    size_t count)
{
    int32_t rows = min32(area.h, STRIP_PIXELS / area.w);
    struct target strip = {.pixels = (uint8_t *)job->strip, .pitch = (size_t)area.w * 4};
    strip.image =
        pixman_image_create_bits(PIXMAN_x8r8g8b8, area.w, rows, job->strip, (int)strip.pitch);
    for (int32_t y = area.y; y < area.y + area.h; y += rows) {
        strip.rect = (struct rect){area.x, y, area.w, min32(rows, area.y + area.h - y)};
        for (size_t i = 0; i < count; i++) {
            struct rect part = rect_intersect(layers[i]->rect, strip.rect);
            if (!rect_is_empty(part))
                (layers[i]->is_opaque ? copy_opaque : blend)(&strip, layers[i], part);
        }
        flush_strip(job, &strip);
    }
    pixman_image_unref(strip.image);
}

/* Cuts the area in two along the edge of a layer; false if no cut would pay. */
static bool choose_cut(struct rect area, const struct layer *const *layers, size_t count,
                       struct rect halves[2])
{
    struct rect largest = {0};
    for (size_t i = 1; i < count; i++) {
        struct rect part = rect_intersect(layers[i]->rect, area);
        if (area_of(part) > area_of(largest) && area_of(part) < area_of(area))
            largest = part;
    }
    bool few_layers = count <= 4;
    if (rect_is_empty(largest) || (!few_layers && area_of(largest) * 12 < area_of(area)))
        return false;

    int32_t right = largest.x + largest.w, bottom = largest.y + largest.h;
    /* Rows first: whole rows are what copies fastest. */
    halves[0] = halves[1] = area;
    if (largest.h < area.h) {
        halves[1].y = largest.y > area.y ? largest.y : bottom;
        halves[0].h = halves[1].y - area.y;
        halves[1].h -= halves[0].h;
    } else {
        halves[1].x = largest.x > area.x ? largest.x : right;
        halves[0].w = halves[1].x - area.x;
        halves[1].w -= halves[0].w;
    }
    return true;
}

/* Keeps, in `shown`, the layers that can be seen in the area. */
static size_t select_layers(struct rect area, const struct layer *const *layers, size_t count,
                            const struct layer **shown)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (rect_is_empty(rect_intersect(layers[i]->rect, area)))
            continue;
        if (layers[i]->is_opaque && rect_covers(layers[i]->rect, area))
            kept = 0;
        shown[kept++] = layers[i];
    }
    return kept;
}

/* Each level of cutting keeps its list of layers just past its parent's. */
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_CUTS deep
static void paint_area(const struct job *job, struct rect area, const struct layer **layers,
                       size_t count, int cuts)
{
    const struct layer **shown = layers + count;
    count = select_layers(area, layers, count, shown);
    struct rect halves[2];
    if (count == 1 && job->surface->format == PIXELS_XRGB8888) {
        copy_opaque(&job->panel, shown[0], area);
    } else if (cuts < MAX_CUTS && area_of(area) > SMALLEST_CUT &&
               choose_cut(area, shown, count, halves)) {
        paint_area(job, halves[0], shown, count, cuts + 1);
        paint_area(job, halves[1], shown, count, cuts + 1);
    } else {
        compose(job, area, shown, count);
    }
}

void painter_paint(const struct surface *surface, struct rect area, const struct layer *layers,
                   size_t count)
{
    uint32_t strip[STRIP_PIXELS];
    struct job job = {
        surface,
        {surface->pixels, surface->pitch, {0, 0, surface->size.w, surface->size.h}, NULL},
        strip};
    if (surface->format == PIXELS_RGB565)
        job.panel.image =
            pixman_image_create_bits(PIXMAN_r5g6b5, surface->size.w, surface->size.h,
                                     (uint32_t *)surface->pixels, (int)surface->pitch);
    const struct layer **lists = memory_resize(NULL, count * (MAX_CUTS + 2), sizeof(void *));
    for (size_t i = 0; i < count; i++)
        lists[i] = &layers[i];
    paint_area(&job, area, lists, count, 0);
    free(lists);
    if (job.panel.image)
        pixman_image_unref(job.panel.image);
}
