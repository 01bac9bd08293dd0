/* Cuts an area into bands and spans, within which the same layers show, so that nothing hidden is
 * drawn. */
#include "painter.h"
#include "band.h"

enum { BAND_SPANS = 256, BAND_INKS = 2 * SCENE_ITEMS, FEW_LAYERS = 24, COLUMN_WIDTH = 256 };

static int32_t phase(int32_t offset, int32_t period)
{
    if (offset >= 0 && offset < period)
        return offset;
    int32_t rest = offset % period;
    return rest < 0 ? rest + period : rest;
}

static struct ink ink_at(const struct layer *layer, int32_t x, int32_t y)
{
    const struct sprite *sprite = layer->sprite;
    if (!sprite)
        return (struct ink){.kind = INK_COLOR, .tint = layer->tint};
    size_t from_x = (size_t)phase(x - layer->origin.x, sprite->ink.w);
    size_t from_y = (size_t)phase(y - layer->origin.y, sprite->ink.h);
    return (struct ink){
        .kind = !sprite->is_mask       ? INK_PICTURE
                : layer->tint == BLACK ? INK_SHADOW
                                       : INK_MASK,
        .tint = layer->tint,
        .row = sprite->pixels + from_y * sprite->stride + from_x * (sprite->is_mask ? 1 : 4),
        .stride = sprite->stride,
    };
}

/* Lists the layers that show at x, front to back, and returns where that next changes. */
static int32_t look_through(const struct layer *const *layers, size_t count, int32_t x, int32_t end,
                            const struct layer **shown, size_t *shown_count)
{
    *shown_count = 0;
    for (size_t i = count; i-- > 0;) {
        const struct layer *layer = layers[i];
        if (layer->rect.x > x) {
            end = min32(end, layer->rect.x);
        } else if (layer->rect.x + layer->rect.w > x) {
            end = min32(end, layer->rect.x + layer->rect.w);
            if (layer->sprite)
                end = min32(end, x + layer->sprite->ink.w -
                                     phase(x - layer->origin.x, layer->sprite->ink.w));
            shown[(*shown_count)++] = layer;
            if (layer->is_opaque)
                break;
        }
    }
    return end;
}

static void flush(struct band *band, const struct surface *surface)
{
#ifdef HAVE_AVX2
    if (__builtin_cpu_supports("avx2"))
        band_paint_avx2(band, surface);
    else
#endif
        band_paint(band, surface);
    band->span_count = 0;
}

static void paint_band(const struct surface *surface, struct rect area,
                       const struct layer *const *layers, size_t count)
{
    static struct span spans[BAND_SPANS];
    static struct ink inks[BAND_INKS];
    static const struct layer *shown[SCENE_ITEMS + 1];
    struct band band = {area.y, area.h, spans, 0, inks};
    size_t used = 0;
    for (int32_t x = area.x, end = 0; x < area.x + area.w; x = end) {
        size_t depth = 0;
        end = look_through(layers, count, x, min32(area.x + area.w, x + SPAN_MAX_PIXELS), shown,
                           &depth);
        if (band.span_count == BAND_SPANS || used + depth > BAND_INKS) {
            flush(&band, surface);
            used = 0;
        }
        spans[band.span_count++] = (struct span){x, end - x, depth};
        while (depth > 0)
            inks[used++] = ink_at(shown[--depth], x, area.y);
    }
    flush(&band, surface);
}

/* Keeps those that show in the area. */
static size_t pick_layers(const struct layer *const *layers, size_t count, struct rect area,
                          const struct layer **picked)
{
    size_t picked_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (rect_is_empty(rect_intersect(layers[i]->rect, area)))
            continue;
        if (layers[i]->is_opaque && rect_covers(layers[i]->rect, area))
            picked_count = 0;
        picked[picked_count++] = layers[i];
    }
    return picked_count;
}

static void paint_column(const struct surface *surface, struct rect area,
                         const struct layer *const *inside, size_t inside_count)
{
    static const struct layer *crossed[SCENE_ITEMS + 1];
    for (int32_t y = area.y, end = 0; y < area.y + area.h; y = end) {
        size_t crossed_count = 0;
        end = area.y + area.h;
        for (size_t i = 0; i < inside_count; i++) {
            const struct layer *layer = inside[i];
            if (layer->rect.y > y) {
                end = min32(end, layer->rect.y);
            } else if (layer->rect.y + layer->rect.h > y) {
                end = min32(end, layer->rect.y + layer->rect.h);
                if (layer->sprite && layer->sprite->stride > 0)
                    end = min32(end, y + layer->sprite->ink.h -
                                         phase(y - layer->origin.y, layer->sprite->ink.h));
                crossed[crossed_count++] = layer;
            }
        }
        paint_band(surface, (struct rect){area.x, y, area.w, end - y}, crossed, crossed_count);
    }
}

void painter_paint(const struct surface *surface, const struct rect *areas, size_t area_count,
                   const struct layer *layers, size_t count)
{
    static const struct layer *all[SCENE_ITEMS + 1], *in_area[SCENE_ITEMS + 1],
        *in_column[SCENE_ITEMS + 1];
    struct rect bounds = area_count > 0 ? areas[0] : (struct rect){0};
    for (size_t i = 1; i < area_count; i++)
        bounds = rect_union(bounds, areas[i]);
    for (size_t i = 0; i < count; i++)
        all[i] = &layers[i];
    count = pick_layers(all, count, bounds, all);

    for (const struct rect *area = areas; area < areas + area_count; area++) {
        size_t inside = pick_layers(all, count, *area, in_area);
        /* Every layer's edge ends a band, so a busy area is painted in narrower columns. */
        for (int32_t x = area->x, end = 0; x < area->x + area->w; x = end) {
            end = area->x + area->w;
            if (inside > FEW_LAYERS)
                end = min32(end, (x / COLUMN_WIDTH + 1) * COLUMN_WIDTH);
            struct rect column = {x, area->y, end - x, area->h};
            paint_column(surface, column, in_column,
                         pick_layers(in_area, inside, column, in_column));
        }
    }
}
