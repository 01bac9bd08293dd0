/* A decoded picture: what it is like, and drawing it. */
#include "enlarge.h"
#include "packed_image.h"
#include "picture_private.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

enum { TONE_STEPS = 16 };

struct grid {
    const uint32_t *pixels;
    int32_t w, h;
};

static uint32_t pixel_at(struct grid grid, int32_t x, int32_t y)
{
    return grid.pixels[y * grid.w + x];
}

/* About the square root of its luminance; but a strong colour shows on dark and light alike, and so
 * counts as nearer the middle. */
static size_t tone_of(uint32_t pixel)
{
    float alpha = (float)(pixel >> 24), red = (float)(pixel >> 16 & 0xff) / alpha,
          green = (float)(pixel >> 8 & 0xff) / alpha, blue = (float)(pixel & 0xff) / alpha;
    float luma = 0.21F * red + 0.72F * green + 0.07F * blue;
    float strength = MAX(MAX(red, green), blue) - MIN(MIN(red, green), blue);
    return (size_t)((luma + (0.5F - luma) * strength * 0.7F) * (TONE_STEPS - 0.01F));
}

static bool are_alike(uint32_t a, uint32_t b)
{
    enum { JPEG_NOISE = 10 };
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > JPEG_NOISE)
            return false;
    return true;
}

/* Clip art and logos have one colour nearly all round. */
static bool has_plain_margin(struct grid grid)
{
    int32_t alike = 0;
    for (int32_t x = 0; x < grid.w; x++)
        alike += are_alike(pixel_at(grid, x, 0), *grid.pixels) +
                 are_alike(pixel_at(grid, x, grid.h - 1), *grid.pixels);
    for (int32_t y = 0; y < grid.h; y++)
        alike += are_alike(pixel_at(grid, 0, y), *grid.pixels) +
                 are_alike(pixel_at(grid, grid.w - 1, y), *grid.pixels);
    return alike > 0.92 * 2 * (grid.w + grid.h);
}

static void study(struct picture *picture, struct grid grid)
{
    int32_t solid = 0;
    for (int32_t y = 0; y < grid.h; y++) {
        for (int32_t x = 0; x < grid.w; x++) {
            uint32_t pixel = pixel_at(grid, x, y);
            picture->has_ink = picture->has_ink || pixel != 0;
            if (pixel >> 24 < 0x80)
                continue;
            uint16_t tone = (uint16_t)(1U << tone_of(pixel));
            picture->tones[0][y * PICTURE_BANDS / grid.h] |= tone;
            picture->tones[1][x * PICTURE_BANDS / grid.w] |= tone;
            solid++;
        }
    }
    picture->is_opaque = solid == grid.w * grid.h;
    picture->is_photo = picture->is_opaque && !has_plain_margin(grid);
}

struct picture picture_from(cairo_surface_t *image)
{
    struct picture picture = {0};
    study(&picture, (struct grid){(const uint32_t *)cairo_image_surface_get_data(image),
                                  cairo_image_surface_get_width(image),
                                  cairo_image_surface_get_height(image)});
    picture.pixels = packed_image_from(image);
    return picture;
}

/* A dark outline around a bright shape does no harm: each band has something that shows. */
static double lost_share(const struct picture *picture, color ground)
{
    double share = 0;
    uint32_t showing = 0;
    for (uint32_t i = 0; i < TONE_STEPS; i++)
        if (luminance_contrast(pow((i + 0.5) / TONE_STEPS, 2.2), color_luminance(ground)) >= 2.3)
            showing |= 1U << i;
    for (size_t way = 0; way < 2; way++) {
        int32_t inked = 0, lost = 0;
        for (size_t band = 0; band < PICTURE_BANDS; band++) {
            inked += picture->tones[way][band] != 0;
            lost += picture->tones[way][band] && !(picture->tones[way][band] & showing);
        }
        share = fmax(share, (double)lost / max32(inked, 1));
    }
    return share;
}

bool picture_is_lost_on(const struct picture *picture, color ground)
{
    double share = lost_share(picture, ground);
    return !picture->is_opaque && share > 0.2 &&
           lost_share(picture, color_is_light(ground) ? BLACK : WHITE) < share;
}

struct picture picture_share(const struct picture *picture)
{
    packed_image_share(picture->pixels);
    return *picture;
}

void picture_clear(struct picture *picture)
{
    packed_image_release(picture->pixels);
    *picture = (struct picture){0};
}

double picture_aspect(const struct picture *picture)
{
    if (!picture || !picture->pixels)
        return 0;
    struct size size = packed_image_size(picture->pixels);
    return (double)size.w / size.h;
}

void picture_cover(const struct picture *picture, const struct canvas *canvas, double focus_x,
                   double focus_y)
{
    if (!picture->pixels)
        return;
    cairo_surface_t *image = packed_image_open(picture->pixels);
    double w = cairo_image_surface_get_width(image), h = cairo_image_surface_get_height(image);
    /* Pictures of this size are icons and clip art, which suit crisp edges. */
    bool is_icon = !picture->is_photo && fmin(w, h) >= 32 && fmax(w, h) <= 256;
    double scale = fmax(canvas->w / w, canvas->h / h);
    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, 0, 0, canvas->w, canvas->h);
    cairo_clip(canvas->cr);
    struct canvas whole = canvas_enter(canvas, (canvas->w - w * scale) * focus_x,
                                       (canvas->h - h * scale) * focus_y, w * scale, h * scale);
    (is_icon ? paint_crisply : paint_smoothly)(image, &whole);
    cairo_surface_destroy(image);
    canvas_leave(&whole);
    cairo_restore(canvas->cr);
}
