/* cairo, drawing the cached pictures through a rotation, clipped to the reel windows. */
#include "peers.h"

enum { KEPT = 256 };

static struct canvas canvas;
static struct {
    const struct sprite *sprite;
    cairo_surface_t *surface;
} kept[KEPT];

static void open_peer(const struct surface *panel, const struct surface *upright_background)
{
    (void)upright_background;
    canvas.cr = cairo_create(cairo_image_surface_create_for_data(
        panel->pixels, CAIRO_FORMAT_RGB24, panel->size.w, panel->size.h, (int)panel->pitch));
    cairo_set_matrix(canvas.cr, &(cairo_matrix_t){0, 1, -1, 0, panel->size.w, 0});
}

static cairo_surface_t *surface_for(const struct sprite *sprite)
{
    size_t i = 0;
    while (i < KEPT - 1 && kept[i].sprite && kept[i].sprite != sprite)
        i++;
    if (kept[i].sprite != sprite) {
        cairo_format_t format = sprite->is_mask    ? CAIRO_FORMAT_A8
                                : sprite->is_solid ? CAIRO_FORMAT_RGB24
                                                   : CAIRO_FORMAT_ARGB32;
        kept[i].sprite = sprite;
        kept[i].surface = cairo_image_surface_create_for_data(sprite->pixels, format, sprite->ink.w,
                                                              sprite->ink.h, (int)sprite->stride);
    }
    return kept[i].surface;
}

static void draw_piece(const struct piece *piece, struct rect clip)
{
    cairo_t *cr = canvas.cr;
    cairo_save(cr);
    cairo_rectangle(cr, clip.x, clip.y, clip.w, clip.h);
    cairo_clip(cr);
    canvas_color(&canvas, piece->tint);
    if (piece->sprite && piece->sprite->is_mask) {
        cairo_mask_surface(cr, surface_for(piece->sprite), piece->at.x, piece->at.y);
    } else {
        if (piece->sprite) {
            cairo_set_source_surface(cr, surface_for(piece->sprite), piece->at.x, piece->at.y);
            cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
        }
        cairo_paint(cr);
    }
    cairo_restore(cr);
}

static void draw(const struct reel_frame *frame)
{
    for (size_t window = 0; window < WINDOWS; window++) {
        for (size_t i = 0; i < frame->count; i++) {
            struct rect clip = rect_intersect(frame->pieces[i].visible, frame->windows[window]);
            if (!rect_is_empty(clip))
                draw_piece(&frame->pieces[i], clip);
        }
    }
    cairo_surface_flush(cairo_get_target(canvas.cr));
}

const struct peer cairo_peer = {open_peer, draw};
