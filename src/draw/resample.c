/* Catmull-Rom scaling, across and then down, holding only the rows under the filter. */
#include "raster.h"

#include <kioskade/base/geometry.h>
#include <kioskade/base/memory.h>

#include <math.h>
#include <stdlib.h>

/* For each pixel of the result, the `taps` source pixels from `first` that make it. */
struct filter {
    int32_t taps;
    int32_t *first;
    float *weights;
};

static float catmull_rom(float x)
{
    if (x < 1)
        return (1.5F * x - 2.5F) * x * x + 1;
    return x < 2 ? ((2.5F - 0.5F * x) * x - 4) * x + 2 : 0;
}

static struct filter filter_make(int32_t from, int32_t to, int32_t begin, int32_t end)
{
    double step = (double)from / to, spread = fmax(1, step);
    double reach = from == to ? 0.5 : 2 * spread;
    struct filter filter = {.taps = min32(from, (int32_t)ceil(2 * reach))};
    filter.first = memory_zeroed((size_t)(end - begin), sizeof(*filter.first));
    filter.weights = memory_zeroed((size_t)(end - begin) * (size_t)filter.taps, sizeof(float));
    for (int32_t i = 0; i < end - begin; i++) {
        double centre = (begin + i + 0.5) * step - 0.5;
        filter.first[i] = clamp32((int32_t)ceil(centre - reach), 0, from - filter.taps);
        float *weights = &filter.weights[i * filter.taps], total = 0;
        for (int32_t tap = 0; tap < filter.taps; tap++) {
            weights[tap] = catmull_rom((float)(fabs(filter.first[i] + tap - centre) / spread));
            total += weights[tap];
        }
        for (int32_t tap = 0; tap < filter.taps; tap++)
            weights[tap] /= total;
    }
    return filter;
}

static void filter_free(struct filter *filter)
{
    free(filter->first);
    free(filter->weights);
}

static void filter_across(const struct filter *filter, const tint *in, tint *out, int32_t w)
{
    const float *weight = filter->weights;
    for (int32_t x = 0; x < w; x++) {
        const tint *from = &in[filter->first[x]];
        tint sum = {0};
        for (int32_t tap = 0; tap < filter->taps; tap++)
            sum += from[tap] * *weight++;
        out[x] = sum;
    }
}

/* Source row n is at place n % taps of the ring. */
static void filter_down(const struct filter *filter, int32_t y, const tint *ring, tint *sums,
                        uint32_t *out, int32_t w)
{
    for (int32_t tap = 0; tap < filter->taps; tap++) {
        const tint *row = &ring[(filter->first[y] + tap) % filter->taps * w];
        float weight = filter->weights[y * filter->taps + tap];
        for (int32_t x = 0; x < w; x++)
            sums[x] += row[x] * weight;
    }
    for (int32_t x = 0; x < w; x++) {
        out[x] = tint_to_pixel(sums[x]);
        sums[x] = (tint){0};
    }
}

bool raster_draw(const struct raster *raster, const struct canvas *canvas, struct placement place)
{
    struct row_batch batch;
    if (!row_batch_begin(&batch, canvas, place))
        return true;
    int32_t w = batch.right - batch.left;
    struct filter across = filter_make(raster->w, place.w, batch.left, batch.right);
    struct filter down = filter_make(raster->h, place.h, batch.top, batch.bottom);
    tint *row = memory_zeroed((size_t)raster->w, sizeof(*row));
    tint *ring = memory_zeroed((size_t)w * (size_t)down.taps, sizeof(*ring));
    tint *sums = memory_zeroed((size_t)w, sizeof(*sums));

    bool readable = true;
    for (int32_t y = 0, next = 0; readable && y < batch.bottom - batch.top; y++) {
        for (; readable && next < down.first[y] + down.taps; next++) {
            readable = raster->next_row(raster->source, row);
            if (next >= down.first[y])
                filter_across(&across, row, &ring[next % down.taps * w], w);
        }
        if (readable)
            filter_down(&down, y, ring, sums, row_batch_next_row(&batch), w);
    }
    row_batch_finish(&batch);
    free(sums);
    free(ring);
    free(row);
    filter_free(&down);
    filter_free(&across);
    return readable;
}
