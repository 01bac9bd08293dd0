#include "changes.h"
#include "painter.h"
#include "stretch.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/render/render.h>

#include <malloc.h>
#include <stdlib.h>

enum { SMALLEST_BUDGET = 3 << 20, BUDGET_BYTES_A_PIXEL = 10 };

/* What is kept of a painted frame, to compare with the next. The first layer is the black behind
 * everything, and the others are the scene's items. */
struct frame {
    size_t count;
    uint64_t looks[SCENE_ITEMS + 1];
    struct layer layers[SCENE_ITEMS + 1];
};

struct renderer {
    struct transform transform;
    struct surface square; /* painted first, if the panel is stretched */
    struct sprite_cache sprites;
    struct changes changes;
    struct frame frames[2], *last; /* NULL until one is painted */
};

struct renderer *renderer_create(void)
{
    /* Large sprites that came and went on the heap would leave it half holes. Setting the first
     * fixes the second too, and by default so low that the heap would shrink after every sprite. */
    mallopt(M_MMAP_THRESHOLD, 64 << 10);
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
    return memory_zeroed(1, sizeof(struct renderer));
}

void renderer_destroy(struct renderer *renderer)
{
    sprite_cache_reset(&renderer->sprites, 0);
    free(renderer->square.pixels);
    free(renderer);
}

/* Art is sized by the short side, so a squarer panel needs as much as one of 16:9 does. */
static size_t budget_for(struct size panel)
{
    size_t short_side = (size_t)min32(panel.w, panel.h);
    size_t long_side = (size_t)max32(max32(panel.w, panel.h), (int32_t)short_side * 16 / 9);
    size_t budget = short_side * long_side * BUDGET_BYTES_A_PIXEL;
    return budget > SMALLEST_BUDGET ? budget : SMALLEST_BUDGET;
}

void renderer_reset(struct renderer *renderer, const struct transform *transform)
{
    renderer->transform = *transform;
    renderer->last = NULL;
    free(renderer->square.pixels);
    renderer->square =
        (struct surface){.size = transform->panel, .pitch = (size_t)transform->panel.w * 4};
    if (transform_is_stretched(transform))
        renderer->square.pixels = memory_zeroed((size_t)transform->panel.h, renderer->square.pitch);
    sprite_cache_reset(&renderer->sprites, budget_for(transform->panel));
}

static uint64_t look_of(const struct item *item)
{
    const uint64_t words[] = {
        item->tint,
        (uint64_t)(uint32_t)item->rect.x << 32 | (uint32_t)item->rect.y,
        (uint64_t)item->visible.x << 32 | (uint32_t)item->visible.y,
        (uint64_t)item->visible.w << 32 | (uint32_t)item->visible.h,
    };
    return hash_words(item->sprite_key, words, COUNT_OF(words));
}

bool renderer_is_stale(const struct renderer *renderer, const struct scene *scene)
{
    if (!renderer->last || scene->item_count + 1 != renderer->last->count)
        return true;
    for (size_t i = 0; i < scene->item_count; i++)
        if (look_of(&scene->items[i]) != renderer->last->looks[i + 1])
            return true;
    return false;
}

static uint32_t premultiplied(color c, uint32_t coverage)
{
    uint32_t alpha = ((c >> 24) * coverage + 127) / 255;
    uint32_t result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((c >> shift & 0xff) * alpha + 127) / 255 << shift;
    return result;
}

static struct layer layer_for(struct renderer *renderer, const struct item *item)
{
    const struct transform *transform = &renderer->transform;
    struct layer layer = {.rect = transform_to_panel(transform, item->visible),
                          .tint = premultiplied(item->tint, 0xff),
                          .is_opaque = item->tint >> 24 == 0xff};
    if (!item->art.paint)
        return layer;

    struct sprite *sprite = sprite_cache_get(&renderer->sprites, item, transform->rotation);
    layer.made_from = sprite;
    struct rect first = transform_to_panel(
        transform, (struct rect){item->rect.x, item->rect.y, item->source.w, item->source.h});
    struct rect ink = rect_offset(sprite->ink, first.x, first.y);
    /* It is repeated only in a direction in which nothing was cropped. */
    if (ink.w != first.w)
        layer.rect =
            rect_intersect(layer.rect, (struct rect){ink.x, layer.rect.y, ink.w, layer.rect.h});
    if (ink.h != first.h)
        layer.rect =
            rect_intersect(layer.rect, (struct rect){layer.rect.x, ink.y, layer.rect.w, ink.h});
    layer.is_opaque =
        layer.is_opaque && sprite->is_solid && (!sprite->is_mask || sprite->is_uniform);
    if (sprite->is_uniform && sprite->is_mask) {
        layer.tint = premultiplied(item->tint, sprite->pixels[0]);
    } else if (sprite->is_uniform && item->tint >> 24 == 0xff) {
        layer.tint = *(const uint32_t *)sprite->pixels;
    } else {
        layer.sprite = sprite;
        layer.origin = (struct point){ink.x, ink.y};
    }
    return layer;
}

/* Items that both frames hold, in the same order, need no painting. All others do. */
static void make_frame(struct renderer *renderer, const struct scene *scene, struct frame *frame)
{
    struct changes *changes = &renderer->changes;
    const struct frame *last = renderer->last;
    size_t old = 1, old_count = last ? last->count : 1;
    frame->count = scene->item_count + 1;
    for (size_t i = 1; i < frame->count; i++) {
        const struct item *item = &scene->items[i - 1];
        uint64_t look = frame->looks[i] = look_of(item);
        size_t match = old;
        while (match < old_count && last->looks[match] != look)
            match++;
        if (match == old_count) {
            frame->layers[i] = layer_for(renderer, item);
            changes_add(changes, frame->layers[i].rect);
            continue;
        }
        while (old < match)
            changes_add(changes, last->layers[old++].rect);
        frame->layers[i] = last->layers[old++];
        if (frame->layers[i].made_from)
            frame->layers[i].made_from->last_shown = renderer->sprites.frame;
    }
    while (old < old_count)
        changes_add(changes, last->layers[old++].rect);
}

static struct rect rect_of(const pixman_box32_t *box)
{
    return (struct rect){box->x1, box->y1, box->x2 - box->x1, box->y2 - box->y1};
}

static void paint_region(const struct frame *frame, const struct surface *surface,
                         pixman_region32_t *region, struct damage *painted)
{
    int count = 0;
    const pixman_box32_t *boxes = pixman_region32_rectangles(region, &count);
    painted->count = 0;
    for (int i = 0; i < count; i++) {
        painted->rects[i % DAMAGE_RECTS] = rect_of(&boxes[i]);
        painted->count = (size_t)i % DAMAGE_RECTS + 1;
        if (painted->count == DAMAGE_RECTS || i + 1 == count)
            painter_paint(surface, painted->rects, painted->count, frame->layers, frame->count);
    }
    if (count > DAMAGE_RECTS)
        *painted = (struct damage){1, {rect_of(pixman_region32_extents(region))}};
}

void renderer_paint(struct renderer *renderer, const struct scene *scene,
                    const struct surface *surface, struct damage *painted)
{
    struct rect panel = {0, 0, renderer->transform.panel.w, renderer->transform.panel.h};
    struct frame *frame = &renderer->frames[renderer->last == renderer->frames];
    frame->layers[0] = (struct layer){.rect = panel, .tint = BLACK, .is_opaque = true};
    changes_begin_frame(&renderer->changes);
    if (!renderer->last)
        changes_add(&renderer->changes, panel);
    make_frame(renderer, scene, frame);

    const struct surface *first = renderer->square.pixels ? &renderer->square : surface;
    pixman_region32_t stale;
    changes_since(&renderer->changes, surface->age, first->size, &stale);
    paint_region(frame, first, &stale, painted);
    if (first != surface)
        stretch_onto(surface, first, &renderer->transform, painted);
    pixman_region32_fini(&stale);

    renderer->last = frame;
    sprite_cache_end_frame(&renderer->sprites);
}

void renderer_begin_warming(struct renderer *renderer)
{
    sprite_cache_begin_list(&renderer->sprites);
}

bool renderer_warm(struct renderer *renderer, const struct item *item)
{
    return item->art.paint &&
           sprite_cache_list(&renderer->sprites, item, renderer->transform.rotation);
}
