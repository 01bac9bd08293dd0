/* Enlarges flat artwork without blurring it. Smooth interpolation puts an edge in the right place,
 * but as a ramp some pixels wide. So each pixel on a ramp looks at the colours on either side, and
 * moves towards the nearer until the ramp is one pixel wide again. Even shading is halfway between
 * its two sides everywhere, and so stays as it is. */
#include "enlarge.h"

#include <kioskade/base/geometry.h>
#include <kioskade/base/memory.h>

#include <math.h>
#include <stdlib.h>

/* Blue, green, red and alpha from 0 to 255. Premultiplied, so that mixing leaves no fringes. */
typedef float tint __attribute__((vector_size(16), aligned(4)));
typedef int32_t tint_whole __attribute__((vector_size(16)));

/* The border is repeated all round, so that no sample needs a bounds check. */
enum { MARGIN = 4 };

/* How far to either side of an edge its colours are pure, in source pixels. */
static const float reach = 1.25F;

/* Steps in colour below the first are shading or dither; from the second they are edges. */
static const float faint_step = 9, clear_step = 22;

struct artwork {
    int32_t stride, rows;
    tint *colors;
    tint *slopes; /* the structure tensor: xx, yy, xy */
};

static float within(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

/* Sharpening overshoots, and no channel may be above the alpha. */
static inline uint32_t tint_to_pixel(tint t)
{
    tint_whole v = __builtin_convertvector(t + 0.5F, tint_whole);
    v &= v > 0;
    int32_t alpha = v[3] < 255 ? v[3] : 255;
    v -= (v - alpha) & (v > alpha);
    return (uint32_t)v[0] | (uint32_t)v[1] << 8 | (uint32_t)v[2] << 16 | (uint32_t)alpha << 24;
}

static float dot(tint a, tint b)
{
    tint product = a * b;
    return (product[0] + product[2]) + (product[1] + product[3]);
}

static inline tint sample(const tint *plane, int32_t stride, float x, float y)
{
    int32_t column = (int32_t)x, row = (int32_t)y;
    const tint *at = &plane[row * stride + column];
    float right = x - (float)column;
    tint above = at[0] + (at[1] - at[0]) * right;
    tint below = at[stride] + (at[stride + 1] - at[stride]) * right;
    return above + (below - above) * (y - (float)row);
}

static void artwork_fill(struct artwork *art, const uint32_t *pixels, int32_t w, int32_t h)
{
    for (int32_t y = 0; y < art->rows; y++) {
        for (int32_t x = 0; x < art->stride; x++) {
            uint32_t p = pixels[clamp32(y - MARGIN, 0, h - 1) * w + clamp32(x - MARGIN, 0, w - 1)];
            art->colors[y * art->stride + x] = (tint){(float)(p & 0xff), (float)(p >> 8 & 0xff),
                                                      (float)(p >> 16 & 0xff), (float)(p >> 24)};
        }
    }
}

static void artwork_find_slopes(struct artwork *art)
{
    int32_t down = art->stride;
    for (int32_t i = down + 1; i < (art->rows - 1) * down - 1; i++) {
        const tint *at = &art->colors[i];
        tint falling = at[down + 1] - at[-down - 1], rising = at[1 - down] - at[down - 1];
        tint dx = (falling + rising + (at[1] - at[-1]) * 2) * 0.25F;
        tint dy = (falling - rising + (at[down] - at[-down]) * 2) * 0.25F;
        art->slopes[i] = (tint){dot(dx, dx), dot(dy, dy), dot(dx, dy), 0};
    }
}

/* A cubic B-spline, whose contours show no trace of the pixel grid. */
static tint spline_weights(float t)
{
    float u = 1 - t;
    return (tint){u * u * u, (3 * t - 6) * t * t + 4, (3 * u - 6) * u * u + 4, t * t * t} / 6;
}

static inline tint spline(const tint *at, int32_t step, tint weights)
{
    return at[-step] * weights[0] + at[0] * weights[1] + at[step] * weights[2] +
           at[2 * step] * weights[3];
}

static tint sharpen(const struct artwork *art, tint smooth, tint slope, float x, float y,
                    float gain)
{
    /* The tensor's main axis is the direction across the edge. */
    float half = (slope[0] - slope[1]) / 2;
    float root = sqrtf(half * half + slope[2] * slope[2]);
    float nx = half > 0 ? half + root : slope[2], ny = half > 0 ? slope[2] : root - half;
    float length = reach / sqrtf(nx * nx + ny * ny + 1e-6F);
    tint from = sample(art->colors, art->stride, x - nx * length, y - ny * length);
    tint step = sample(art->colors, art->stride, x + nx * length, y + ny * length) - from;

    float size = dot(step, step) + 1e-3F;
    float along = within(dot(smooth - from, step) / size, 0, 1), steady = along;
    /* A small palette makes an edge wobble, so pixels close to it also ask their neighbours. */
    if (fabsf(along - 0.5F) < 0.12F + 0.5F / gain) {
        tint beside = sample(art->colors, art->stride, x + ny * length, y - nx * length) +
                      sample(art->colors, art->stride, x - ny * length, y + nx * length);
        steady += 0.55F * within(dot(beside / 2 - from, step) / size - along, -0.2F, 0.2F);
    }
    float sharp = within((steady - 0.5F) * gain + 0.5F, 0, 1);
    float trust = within((size - faint_step * faint_step) /
                             (clear_step * clear_step - faint_step * faint_step),
                         0, 1);
    return smooth + step * ((sharp - along) * trust);
}

static float source_of(int32_t pixel, int32_t from, int32_t to)
{
    return ((float)pixel + 0.5F) * (float)from / (float)to - 0.5F + MARGIN;
}

static void artwork_paint(const struct artwork *art, uint32_t *out, int32_t w, int32_t h)
{
    struct size from = {art->stride - 2 * MARGIN, art->rows - 2 * MARGIN};
    float gain = 1.25F * (float)w / (float)from.w;
    float *columns = memory_zeroed((size_t)w, sizeof(*columns));
    tint *weights = memory_zeroed((size_t)w, sizeof(*weights));
    tint *colors = memory_zeroed((size_t)art->stride, sizeof(*colors));
    tint *slopes = memory_zeroed((size_t)art->stride, sizeof(*slopes));
    for (int32_t i = 0; i < w; i++) {
        columns[i] = source_of(i, from.w, w);
        weights[i] = spline_weights(columns[i] - floorf(columns[i]));
    }

    for (int32_t row = 0; row < h; row++, out += w) {
        float y = source_of(row, from.h, h);
        tint down = spline_weights(y - floorf(y));
        for (int32_t i = 0, start = (int32_t)y * art->stride; i < art->stride; i++) {
            colors[i] = spline(&art->colors[start + i], art->stride, down);
            slopes[i] = spline(&art->slopes[start + i], art->stride, down);
        }
        for (int32_t i = 0; i < w; i++) {
            tint smooth = spline(&colors[(int32_t)columns[i]], 1, weights[i]);
            tint slope = spline(&slopes[(int32_t)columns[i]], 1, weights[i]);
            if (slope[0] + slope[1] > faint_step * faint_step)
                smooth = sharpen(art, smooth, slope, columns[i], y, gain);
            out[i] = tint_to_pixel(smooth);
        }
    }
    free(slopes);
    free(colors);
    free(weights);
    free(columns);
}

void paint_smoothly(cairo_surface_t *image, const struct canvas *canvas)
{
    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, 0, 0, canvas->w, canvas->h);
    cairo_scale(canvas->cr, canvas->w / cairo_image_surface_get_width(image),
                canvas->h / cairo_image_surface_get_height(image));
    cairo_set_source_surface(canvas->cr, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(canvas->cr), CAIRO_EXTEND_PAD);
    cairo_fill(canvas->cr);
    cairo_restore(canvas->cr);
}

void paint_crisply(cairo_surface_t *image, const struct canvas *canvas)
{
    int32_t w = cairo_image_surface_get_width(image), h = cairo_image_surface_get_height(image);
    cairo_surface_flush(image);
    if (w == 0 || canvas->w < w * 1.25) {
        paint_smoothly(image, canvas);
        return;
    }
    struct artwork art = {.stride = w + 2 * MARGIN, .rows = h + 2 * MARGIN};
    art.colors = memory_zeroed((size_t)art.stride * (size_t)art.rows, sizeof(tint));
    art.slopes = memory_zeroed((size_t)art.stride * (size_t)art.rows, sizeof(tint));
    artwork_fill(&art, (const uint32_t *)cairo_image_surface_get_data(image), w, h);
    artwork_find_slopes(&art);
    cairo_surface_t *large =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)canvas->w, (int)canvas->h);
    artwork_paint(&art, (uint32_t *)cairo_image_surface_get_data(large),
                  cairo_image_surface_get_width(large), cairo_image_surface_get_height(large));
    cairo_surface_mark_dirty(large);
    paint_smoothly(large, canvas);
    cairo_surface_destroy(large);
    free(art.slopes);
    free(art.colors);
}
