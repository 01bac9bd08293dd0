#pragma once

#include <kioskade/base/geometry.h>
#include <kioskade/base/problems.h>
#include <kioskade/draw/canvas.h>

/* Operators' pictures: PNG, JPEG and SVG. */

enum { PICTURE_MAX_MEGAPIXELS = 65, PICTURE_MAX_MIB = 160, SVG_MAX_MIB = 8, PICTURE_BANDS = 48 };

/* A picture in memory, upright. Zeroed, it is one that has not arrived, and draws nothing. */
struct picture {
    struct packed_image *pixels;
    uint32_t edition; /* new after each attempt to decode it, even one that failed */
    bool is_opaque;
    bool is_photo; /* opaque, with no plain margin around its subject */
    bool has_ink;
    /* For each band across it, and each down it: a bit for every tone of its ink, from the darkest.
     */
    uint16_t tones[2][PICTURE_BANDS];
};

/* As large as fits the box, or else as small as covers it; but never enlarged, unless an SVG. */
struct picture_size {
    struct size box;
    bool covers;
    int64_t most_pixels;
};

/* Reads only what tells a picture, its size, and that it is whole. */
bool picture_check(int fd, struct complaint *why);
/* Slow, and for any thread. */
bool picture_decode(struct picture *picture, int fd, struct picture_size size,
                    struct complaint *why);
/* Another holder of the same pixels. */
struct picture picture_share(const struct picture *picture);
void picture_clear(struct picture *picture);

static inline bool picture_is_awaited(const struct picture *picture)
{
    return picture && !picture->edition;
}

static inline bool picture_has_failed(const struct picture *picture)
{
    return picture && picture->edition && !picture->pixels;
}

/* Its width over its height; 0 if it is NULL or has not arrived. */
double picture_aspect(const struct picture *picture);

/* Whether a part of it, such as a logo's lettering, would be hard to make out on that colour, and
 * easier on its opposite. */
bool picture_is_lost_on(const struct picture *picture, color ground);

/* Fills the canvas, and loses what does not fit. The focus, from 0 to 1 across and down, chooses
 * the part that is kept. */
void picture_cover(const struct picture *picture, const struct canvas *canvas, double focus_x,
                   double focus_y);
