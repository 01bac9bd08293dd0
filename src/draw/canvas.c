#include <kioskade/base/geometry.h>
#include <kioskade/base/memory.h>
#include <kioskade/draw/canvas.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double channel(color c, int shift)
{
    return (c >> shift & 0xff) / 255.0;
}

static void add_stop(cairo_pattern_t *pattern, double offset, color c)
{
    cairo_pattern_add_color_stop_rgba(pattern, offset, channel(c, 16), channel(c, 8), channel(c, 0),
                                      channel(c, 24));
}

struct canvas canvas_enter(const struct canvas *canvas, double x, double y, double w, double h)
{
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, round(x), round(y));
    return (struct canvas){canvas->cr, fmax(1, round(w)), fmax(1, round(h))};
}

void canvas_leave(const struct canvas *part)
{
    cairo_restore(part->cr);
}

void canvas_color(const struct canvas *canvas, color c)
{
    cairo_set_source_rgba(canvas->cr, channel(c, 16), channel(c, 8), channel(c, 0), channel(c, 24));
}

void canvas_gradient(const struct canvas *canvas, double top, double bottom, const color *stops,
                     int count)
{
    cairo_pattern_t *pattern = cairo_pattern_create_linear(0, top, 0, bottom);
    for (int i = 0; i < count; i++)
        add_stop(pattern, (double)i / (count - 1), stops[i]);
    cairo_set_source(canvas->cr, pattern);
    cairo_pattern_destroy(pattern);
}

void canvas_radial(const struct canvas *canvas, double x, double y, double radius, color inner,
                   color outer)
{
    cairo_pattern_t *pattern = cairo_pattern_create_radial(x, y, 0, x, y, radius);
    /* An S-curve, so that the light has no visible rim. */
    for (int i = 0; i <= 8; i++)
        add_stop(pattern, i / 8.0, color_mix(inner, outer, (1 - cos(i * TAU / 16)) / 2));
    cairo_set_source(canvas->cr, pattern);
    cairo_pattern_destroy(pattern);
}

void canvas_round_rect(const struct canvas *canvas, double x, double y, double w, double h,
                       double radius)
{
    double r = fmax(0, fmin(radius, fmin(w, h) / 2));
    cairo_new_sub_path(canvas->cr);
    cairo_arc(canvas->cr, x + w - r, y + r, r, -TAU / 4, 0);
    cairo_arc(canvas->cr, x + w - r, y + h - r, r, 0, TAU / 4);
    cairo_arc(canvas->cr, x + r, y + h - r, r, TAU / 4, TAU / 2);
    cairo_arc(canvas->cr, x + r, y + r, r, TAU / 2, TAU * 3 / 4);
    cairo_close_path(canvas->cr);
}

void canvas_circle(const struct canvas *canvas, double x, double y, double radius)
{
    cairo_new_sub_path(canvas->cr);
    cairo_arc(canvas->cr, x, y, radius, 0, TAU);
    cairo_close_path(canvas->cr);
}

void canvas_polygon(const struct canvas *canvas, const double *xy, int corners, double rounding)
{
    cairo_new_sub_path(canvas->cr);
    for (int i = 0; i < corners; i++) {
        const double *before = &xy[2 * ((i + corners - 1) % corners)];
        const double *at = &xy[2 * i];
        const double *after = &xy[2 * ((i + 1) % corners)];
        double in = rounding / hypot(before[0] - at[0], before[1] - at[1]);
        double out = rounding / hypot(after[0] - at[0], after[1] - at[1]);
        double in_x = (before[0] - at[0]) * in, in_y = (before[1] - at[1]) * in;
        double out_x = (after[0] - at[0]) * out, out_y = (after[1] - at[1]) * out;
        cairo_line_to(canvas->cr, at[0] + in_x, at[1] + in_y);
        cairo_curve_to(canvas->cr, at[0] + in_x / 3, at[1] + in_y / 3, at[0] + out_x / 3,
                       at[1] + out_y / 3, at[0] + out_x, at[1] + out_y);
    }
    cairo_close_path(canvas->cr);
}

/* A running mean over `length` steps of `lanes` adjacent bytes each. The ends are held. */
static void box_blur(uint8_t *out, const uint8_t *in, int32_t length, size_t step, size_t lanes,
                     int32_t radius, uint32_t *sums)
{
    uint32_t scale = (1U << 23) / (uint32_t)(2 * radius + 1);
    memset(sums, 0, lanes * sizeof(*sums));
    for (int32_t i = -radius; i <= radius; i++)
        for (size_t lane = 0; lane < lanes; lane++)
            sums[lane] += in[(size_t)clamp32(i, 0, length - 1) * step + lane];
    for (int32_t i = 0; i < length; i++) {
        const uint8_t *entering = &in[(size_t)min32(i + radius + 1, length - 1) * step];
        const uint8_t *leaving = &in[(size_t)max32(i - radius, 0) * step];
        for (size_t lane = 0; lane < lanes; lane++) {
            out[(size_t)i * step + lane] = (uint8_t)((sums[lane] * scale + (1U << 22)) >> 23);
            sums[lane] += (uint32_t)entering[lane] - leaving[lane];
        }
    }
}

void canvas_smear(const struct canvas *canvas, double distance)
{
    cairo_surface_t *surface = cairo_get_target(canvas->cr);
    cairo_surface_flush(surface);
    uint8_t *pixels = cairo_image_surface_get_data(surface);
    if (!pixels)
        return;
    int32_t w = cairo_image_surface_get_width(surface);
    int32_t h = cairo_image_surface_get_height(surface);
    size_t stride = (size_t)cairo_image_surface_get_stride(surface);
    size_t depth = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_A8 ? 1 : 4;
    double dx = 0, dy = distance / 2;
    cairo_user_to_device_distance(canvas->cr, &dx, &dy);
    int32_t radius = (int32_t)lround(fabs(dx + dy));

    uint8_t *sharp = memcpy(memory_resize(NULL, (size_t)h, stride), pixels, (size_t)h * stride);
    uint32_t *sums = memory_resize(NULL, stride, sizeof(*sums));
    if (fabs(dy) > fabs(dx))
        box_blur(pixels, sharp, h, stride, stride, radius, sums);
    else
        for (size_t row = 0; row < (size_t)h; row++)
            box_blur(pixels + row * stride, sharp + row * stride, w, depth, depth, radius, sums);
    free(sums);
    free(sharp);
    cairo_surface_mark_dirty(surface);
}
