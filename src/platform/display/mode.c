#include "mode.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <inttypes.h>

enum {
    USUAL_HZ = 60,
    SYNC_HIGH = DRM_MODE_FLAG_PHSYNC | DRM_MODE_FLAG_PVSYNC,
    SYNC_LOW = DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_NVSYNC,
};

/* Front porch, sync pulse and back porch, in pixels or lines. */
struct blanking {
    int32_t front, sync, back;
};

struct timing {
    struct size size;
    int32_t khz;
    struct blanking across, down;
    uint32_t flags;
};

/* Televisions and older monitors take only these at 60 Hz (CTA-861 and VESA DMT). */
static const struct timing standard_timings[] = {
    {{640, 480}, 25175, {16, 96, 48}, {10, 2, 33}, SYNC_LOW},
    {{800, 600}, 40000, {40, 128, 88}, {1, 4, 23}, SYNC_HIGH},
    {{1024, 768}, 65000, {24, 136, 160}, {3, 6, 29}, SYNC_LOW},
    {{1280, 720}, 74250, {110, 40, 220}, {5, 5, 20}, SYNC_HIGH},
    {{1920, 1080}, 148500, {88, 44, 148}, {4, 5, 36}, SYNC_HIGH},
};

/* After CVT's reduced blanking: 160 pixels a line, and at least 460 microseconds a frame. */
static struct timing timing_for_flat_panel(struct size size, int32_t hz)
{
    int64_t blank_us_a_second = 460 * (int64_t)min32(hz, 1000);
    int32_t lines = (int32_t)(size.h * blank_us_a_second / (1000000 - blank_us_a_second)) + 1;
    lines = max32(lines, 19);
    int64_t pixels_a_second = (int64_t)(size.w + 160) * (size.h + lines) * hz;
    return (struct timing){size,
                           (int32_t)(pixels_a_second / 1000),
                           {48, 32, 80},
                           {3, 10, lines - 13},
                           DRM_MODE_FLAG_PHSYNC | DRM_MODE_FLAG_NVSYNC};
}

static drmModeModeInfo mode_make(struct display_mode wanted)
{
    int32_t hz = wanted.hz ? wanted.hz : USUAL_HZ;
    struct timing t = timing_for_flat_panel((struct size){wanted.w, wanted.h}, hz);
    for (size_t i = 0; i < COUNT_OF(standard_timings) && hz == USUAL_HZ; i++)
        if (standard_timings[i].size.w == wanted.w && standard_timings[i].size.h == wanted.h)
            t = standard_timings[i];

    drmModeModeInfo mode = {
        .clock = (uint32_t)t.khz,
        .hdisplay = (uint16_t)t.size.w,
        .hsync_start = (uint16_t)(t.size.w + t.across.front),
        .hsync_end = (uint16_t)(t.size.w + t.across.front + t.across.sync),
        .htotal = (uint16_t)(t.size.w + t.across.front + t.across.sync + t.across.back),
        .vdisplay = (uint16_t)t.size.h,
        .vsync_start = (uint16_t)(t.size.h + t.down.front),
        .vsync_end = (uint16_t)(t.size.h + t.down.front + t.down.sync),
        .vtotal = (uint16_t)(t.size.h + t.down.front + t.down.sync + t.down.back),
        .vrefresh = (uint32_t)hz,
        .flags = t.flags,
        .type = DRM_MODE_TYPE_USERDEF,
    };
    TEXT_FORMAT(mode.name, "%" PRId32 "x%" PRId32, wanted.w, wanted.h);
    return mode;
}

bool mode_satisfies(const drmModeModeInfo *mode, struct display_mode wanted)
{
    return wanted.w == 0 || (mode->hdisplay == wanted.w && mode->vdisplay == wanted.h &&
                             (wanted.hz == 0 || mode->vrefresh == (uint32_t)wanted.hz));
}

/* The monitor's preference, else progressive before interlaced, else the first listed. */
static int mode_rank(const drmModeModeInfo *mode)
{
    if (mode->type & DRM_MODE_TYPE_PREFERRED)
        return 2;
    return mode->flags & DRM_MODE_FLAG_INTERLACE ? 0 : 1;
}

static const drmModeModeInfo *mode_best(const drmModeModeInfo *offered, size_t count,
                                        struct display_mode wanted)
{
    const drmModeModeInfo *best = NULL;
    for (size_t i = 0; i < count; i++)
        if (mode_satisfies(&offered[i], wanted) &&
            (!best || mode_rank(&offered[i]) > mode_rank(best)))
            best = &offered[i];
    return best;
}

static uint32_t mode_area(const drmModeModeInfo *mode)
{
    return (uint32_t)mode->hdisplay * mode->vdisplay;
}

struct mode_list mode_candidates(const drmModeModeInfo *offered, size_t count,
                                 struct display_mode wanted, bool force)
{
    struct mode_list list = {0};
    const drmModeModeInfo *asked = wanted.w ? mode_best(offered, count, wanted) : NULL;
    if (asked)
        list.modes[list.count++] = *asked;
    else if (wanted.w && force)
        list.modes[list.count++] = mode_make(wanted);

    const drmModeModeInfo *own = mode_best(offered, count, (struct display_mode){0});
    if (own && own != asked)
        list.modes[list.count++] = *own;
    else if (!own && force)
        list.modes[list.count++] = mode_make((struct display_mode){1024, 768, 0});

    /* The kernel lists them largest first. */
    for (size_t i = 0; i < count && list.count > 0 && list.count < MODES_TRIED; i++)
        if (mode_rank(&offered[i]) > 0 &&
            mode_area(&offered[i]) < mode_area(&list.modes[list.count - 1]))
            list.modes[list.count++] = offered[i];
    return list;
}
