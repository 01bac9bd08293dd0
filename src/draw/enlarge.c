/* Enlarges flat artwork without blurring it. Smooth interpolation puts an edge in the right place,
 * but as a ramp some pixels wide. So each pixel on a ramp looks at the colours on either side, and
 * moves towards the nearer until the ramp is one pixel wide again. Even shading is halfway between
 * its two sides everywhere, and so stays as it is. */
#include "raster.h"

#include <kioskade/base/geometry.h>
#include <kioskade/base/memory.h>

#include <math.h>
#include <stdlib.h>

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

static void artwork_fill_margin(struct artwork *art)
{
    for (int32_t y = 0; y < art->rows; y++) {
        const tint *row = &art->colors[clamp32(y, MARGIN, art->rows - MARGIN - 1) * art->stride];
        for (int32_t x = 0; x < art->stride; x++)
            art->colors[y * art->stride + x] = row[clamp32(x, MARGIN, art->stride - MARGIN - 1)];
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

static void artwork_paint(const struct artwork *art, const struct raster *raster,
                          struct row_batch *batch)
{
    int32_t w = batch->right - batch->left;
    float gain = 1.25F * (float)batch->place.w / (float)raster->w;
    float *columns = memory_zeroed((size_t)w, sizeof(*columns));
    tint *weights = memory_zeroed((size_t)w, sizeof(*weights));
    tint *colors = memory_zeroed((size_t)art->stride, sizeof(*colors));
    tint *slopes = memory_zeroed((size_t)art->stride, sizeof(*slopes));
    for (int32_t i = 0; i < w; i++) {
        columns[i] = source_of(batch->left + i, raster->w, batch->place.w);
        weights[i] = spline_weights(columns[i] - floorf(columns[i]));
    }

    for (int32_t row = batch->top; row < batch->bottom; row++) {
        float y = source_of(row, raster->h, batch->place.h);
        tint down = spline_weights(y - floorf(y));
        for (int32_t i = 0, start = (int32_t)y * art->stride; i < art->stride; i++) {
            colors[i] = spline(&art->colors[start + i], art->stride, down);
            slopes[i] = spline(&art->slopes[start + i], art->stride, down);
        }
        uint32_t *out = row_batch_next_row(batch);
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

bool raster_draw_crisp(const struct raster *raster, const struct canvas *canvas,
                       struct placement place)
{
    if (place.w * 4 < raster->w * 5)
        return raster_draw(raster, canvas, place);

    struct artwork art = {.stride = raster->w + 2 * MARGIN, .rows = raster->h + 2 * MARGIN};
    art.colors = memory_zeroed((size_t)art.stride * (size_t)art.rows, sizeof(tint));
    art.slopes = memory_zeroed((size_t)art.stride * (size_t)art.rows, sizeof(tint));
    bool readable = true;
    for (int32_t y = MARGIN; readable && y < raster->h + MARGIN; y++)
        readable = raster->next_row(raster->source, &art.colors[y * art.stride + MARGIN]);
    struct row_batch batch;
    if (readable && row_batch_begin(&batch, canvas, place)) {
        artwork_fill_margin(&art);
        artwork_find_slopes(&art);
        artwork_paint(&art, raster, &batch);
        row_batch_finish(&batch);
    }
    free(art.slopes);
    free(art.colors);
    return readable;
}
