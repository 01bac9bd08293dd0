#include "mode.h"

#include "timing.h"

#include <stdlib.h>

enum { SMOOTH_HZ = 48, ALWAYS_DRAWN = 1920 * 1200 };

/* Repainting the whole screen costs about this many copies of it. */
enum { COPIES_A_REPAINT = 4, BYTES_A_PIXEL = 4 };

struct offer {
    const drmModeModeInfo *modes;
    size_t count;
};

bool mode_satisfies(const drmModeModeInfo *mode, struct display_mode wanted)
{
    return wanted.w == 0 || (mode->hdisplay == wanted.w && mode->vdisplay == wanted.h &&
                             (wanted.hz == 0 || mode->vrefresh == (uint32_t)wanted.hz));
}

static int64_t area_of(const drmModeModeInfo *mode)
{
    return (int64_t)mode->hdisplay * mode->vdisplay;
}

static bool is_progressive(const drmModeModeInfo *mode)
{
    return !(mode->flags & DRM_MODE_FLAG_INTERLACE);
}

static bool is_smooth(const drmModeModeInfo *mode)
{
    return is_progressive(mode) && mode->vrefresh >= SMOOTH_HZ;
}

/* Among modes of one size: progressive, then smooth, then near 60 Hz, then preferred. */
static int32_t merit_of(const drmModeModeInfo *mode)
{
    int32_t off = min32(abs((int32_t)mode->vrefresh - USUAL_HZ), 499);
    return 2000 * is_progressive(mode) + 1000 * is_smooth(mode) - 2 * off +
           !!(mode->type & DRM_MODE_TYPE_PREFERRED);
}

static const drmModeModeInfo *best_for(struct offer offer, struct display_mode wanted)
{
    const drmModeModeInfo *best = NULL;
    for (const drmModeModeInfo *mode = offer.modes; mode < offer.modes + offer.count; mode++)
        if (mode_satisfies(mode, wanted) && (!best || merit_of(mode) > merit_of(best)))
            best = mode;
    return best;
}

static const drmModeModeInfo *best_sized_as(struct offer offer, const drmModeModeInfo *mode)
{
    return best_for(offer, (struct display_mode){mode->hdisplay, mode->vdisplay, 0});
}

static const drmModeModeInfo *preferred_in(struct offer offer)
{
    for (size_t i = 0; i < offer.count; i++)
        if (offer.modes[i].type & DRM_MODE_TYPE_PREFERRED)
            return &offer.modes[i];
    return NULL;
}

static bool can_be_drawn(const drmModeModeInfo *mode, const struct mode_wish *wish)
{
    return area_of(mode) <= ALWAYS_DRAWN ||
           area_of(mode) * BYTES_A_PIXEL * COPIES_A_REPAINT * USUAL_HZ <= wish->copy_speed();
}

static bool have_one_shape(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    int64_t one = (int64_t)a->hdisplay * b->vdisplay, other = (int64_t)b->hdisplay * a->vdisplay;
    return llabs(one - other) * 50 <= one;
}

/* The preferred size if it can be played on, else the largest below it that can, in its shape if
 * there is one. The kernel lists the largest first. */
static const drmModeModeInfo *own_choice(struct offer offer, const struct mode_wish *wish)
{
    const drmModeModeInfo *preferred = preferred_in(offer), *other = NULL;
    const drmModeModeInfo *top = best_sized_as(offer, preferred ? preferred : offer.modes);
    if (is_smooth(top) && can_be_drawn(top, wish))
        return top;
    for (const drmModeModeInfo *mode = offer.modes; mode < offer.modes + offer.count; mode++) {
        if (area_of(mode) > area_of(top) || !is_smooth(mode) || !can_be_drawn(mode, wish))
            continue;
        if (have_one_shape(mode, top))
            return best_sized_as(offer, mode);
        other = other ? other : mode;
    }
    return other ? best_sized_as(offer, other) : top;
}

struct mode_list mode_candidates(const drmModeModeInfo *offered, size_t count,
                                 const struct mode_wish *wish)
{
    struct offer offer = {offered, count};
    struct mode_list list = {0};
    const drmModeModeInfo *asked = wish->mode.w && count ? best_for(offer, wish->mode) : NULL;
    if (asked)
        list.modes[list.count++] = *asked;
    else if (wish->mode.w && wish->force)
        list.modes[list.count++] = timing_make(wish->mode);

    const drmModeModeInfo *own = count ? own_choice(offer, wish) : NULL;
    if (own && own != asked)
        list.modes[list.count++] = *own;
    else if (!own && wish->force)
        list.modes[list.count++] = timing_make((struct display_mode){1024, 768, 0});

    for (size_t i = 0; i < count && list.count < MODES_TRIED; i++)
        if (is_progressive(&offered[i]) &&
            area_of(&offered[i]) < area_of(&list.modes[list.count - 1]))
            list.modes[list.count++] = *best_sized_as(offer, &offered[i]);
    return list;
}

struct size mode_shape(const drmModeModeInfo *mode, struct size millimetres)
{
    /* Sizes in an EDID are often wrong, so only a tube's few lines of very many dots count. */
    enum { MOST_LINES = 288, FEWEST_DOTS = 640 };
    int32_t lines = is_progressive(mode) ? mode->vdisplay : mode->vdisplay / 2;
    int64_t w = millimetres.w, h = millimetres.h;
    bool is_tube = lines <= MOST_LINES && mode->hdisplay >= FEWEST_DOTS && w > h && w < 2 * h;
    bool is_far_off = mode->hdisplay * h * 2 >= mode->vdisplay * w * 3;
    return is_tube && is_far_off ? millimetres : (struct size){0};
}
