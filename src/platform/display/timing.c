#include "timing.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <inttypes.h>

enum {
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

drmModeModeInfo timing_make(struct display_mode wanted)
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

int64_t timing_period_us(const drmModeModeInfo *mode)
{
    enum { SLOWEST_HZ = 20, FASTEST_HZ = 520 };
    int64_t period = mode->clock ? (int64_t)mode->htotal * mode->vtotal * 1000 / mode->clock : 0;
    if (mode->flags & DRM_MODE_FLAG_INTERLACE)
        period /= 2;
    if (mode->flags & DRM_MODE_FLAG_DBLSCAN)
        period *= 2;
    bool is_credible = period >= 1000000 / FASTEST_HZ && period <= 1000000 / SLOWEST_HZ;
    return is_credible ? period : 1000000 / USUAL_HZ;
}
