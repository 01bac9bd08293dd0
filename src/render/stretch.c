#include "stretch.h"

#include <pixman.h>

static pixman_image_t *image_of(const struct surface *surface)
{
    return pixman_image_create_bits_no_clear(
        surface->format == PIXELS_RGB565 ? PIXMAN_r5g6b5 : PIXMAN_x8r8g8b8, surface->size.w,
        surface->size.h, (uint32_t *)surface->pixels, (int)surface->pitch);
}

static pixman_fixed_t ratio(int32_t part, int32_t whole)
{
    return pixman_double_to_fixed((double)part / whole);
}

void stretch_onto(const struct surface *panel, const struct surface *square,
                  const struct transform *transform, struct damage *painted)
{
    pixman_image_t *from = image_of(square), *to = image_of(panel);
    struct size few = square->size, many = panel->size;
    pixman_transform_t scale;
    pixman_transform_init_scale(&scale, ratio(few.w, many.w), ratio(few.h, many.h));
    pixman_image_set_transform(from, &scale);
    pixman_image_set_repeat(from, PIXMAN_REPEAT_PAD);
    bool is_whole = many.w % few.w == 0 && many.h % few.h == 0;
    pixman_image_set_filter(from, is_whole ? PIXMAN_FILTER_NEAREST : PIXMAN_FILTER_BILINEAR, NULL,
                            0);

    for (struct rect *rect = painted->rects; rect < painted->rects + painted->count; rect++) {
        /* Blending spreads each pixel over its neighbours. */
        *rect = rect_intersect(rect_inset(*rect, -1, -1), (struct rect){0, 0, few.w, few.h});
        *rect = transform_to_dots(transform, *rect);
        pixman_image_composite32(PIXMAN_OP_SRC, from, NULL, to, rect->x, rect->y, 0, 0, rect->x,
                                 rect->y, rect->w, rect->h);
    }
    pixman_image_unref(from);
    pixman_image_unref(to);
}
