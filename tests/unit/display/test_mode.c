#include "unit.h"

#include "platform/display/mode.h"
#include "platform/display/probe.h"

#include <kioskade/base/memory.h>

static const drmModeModeInfo television[] = {
    {.hdisplay = 1920, .vdisplay = 1080, .vrefresh = 60, .flags = DRM_MODE_FLAG_INTERLACE},
    {.hdisplay = 1920, .vdisplay = 1080, .vrefresh = 50},
    {.hdisplay = 1280, .vdisplay = 720, .vrefresh = 60, .type = DRM_MODE_TYPE_PREFERRED},
    {.hdisplay = 1280, .vdisplay = 720, .vrefresh = 50},
    {.hdisplay = 720, .vdisplay = 576, .vrefresh = 50, .flags = DRM_MODE_FLAG_INTERLACE},
    {.hdisplay = 640, .vdisplay = 480, .vrefresh = 60},
};

static int64_t like_a_pi(void)
{
    return INT64_C(3000000000);
}

static int64_t like_a_new_pc(void)
{
    return INT64_C(15000000000);
}

static struct mode_list candidates(const drmModeModeInfo *modes, size_t count,
                                   struct display_mode mode, bool force)
{
    return mode_candidates(modes, count, &(struct mode_wish){mode, force, like_a_new_pc});
}

static struct mode_list on_television(int32_t w, int32_t h, int32_t hz, bool force)
{
    return candidates(television, COUNT_OF(television), (struct display_mode){w, h, hz}, force);
}

static void assert_mode(drmModeModeInfo mode, int32_t w, int32_t h, int32_t hz)
{
    assert_int_equal(mode.hdisplay, w);
    assert_int_equal(mode.vdisplay, h);
    assert_int_equal(mode.vrefresh, hz);
}

TEST(the_preferred_mode_comes_first_then_smaller_progressive_ones)
{
    struct mode_list list = on_television(0, 0, 0, false);
    assert_int_equal(list.count, 2);
    assert_mode(list.modes[0], 1280, 720, 60);
    assert_mode(list.modes[1], 640, 480, 60);
}

TEST(a_named_mode_is_progressive_unless_only_interlace_has_its_rate)
{
    assert_mode(on_television(1920, 1080, 0, false).modes[0], 1920, 1080, 50);
    assert_mode(on_television(1920, 1080, 60, false).modes[0], 1920, 1080, 60);
    assert_mode(on_television(1280, 720, 50, false).modes[0], 1280, 720, 50);
}

TEST(an_unlisted_mode_needs_force)
{
    assert_mode(on_television(800, 480, 0, false).modes[0], 1280, 720, 60);
    struct mode_list forced = on_television(800, 480, 0, true);
    assert_mode(forced.modes[0], 800, 480, 60);
    assert_mode(forced.modes[1], 1280, 720, 60);
}

TEST(a_silent_monitor_needs_force)
{
    struct display_mode any = {0};
    assert_int_equal(candidates(NULL, 0, any, false).count, 0);
    assert_mode(candidates(NULL, 0, any, true).modes[0], 1024, 768, 60);
}

TEST(made_up_timings_are_in_order_and_give_their_rate)
{
    static const struct display_mode wishes[] = {
        {320, 240, 60},  {640, 480, 60},   {800, 480, 60},   {800, 600, 60},   {1024, 768, 60},
        {1280, 720, 60}, {1920, 1080, 60}, {1920, 1080, 50}, {3840, 2160, 30}, {3840, 2160, 240},
    };
    for (size_t i = 0; i < COUNT_OF(wishes); i++) {
        drmModeModeInfo m = candidates(NULL, 0, wishes[i], true).modes[0];
        assert_mode(m, wishes[i].w, wishes[i].h, wishes[i].hz);
        assert_true(m.hdisplay < m.hsync_start && m.hsync_start < m.hsync_end &&
                    m.hsync_end < m.htotal);
        assert_true(m.vdisplay < m.vsync_start && m.vsync_start < m.vsync_end &&
                    m.vsync_end < m.vtotal);
        double hz = m.clock * 1000.0 / m.htotal / m.vtotal;
        assert_true(hz > wishes[i].hz - 0.5 && hz < wishes[i].hz + 0.5);
    }
}

/* These lists are made up, in the kernel's order: by area, then by falling rate. */
#define MODE(w, h, hz, ...)                                                                        \
    {                                                                                              \
        .hdisplay = (w), .vdisplay = (h), .vrefresh = (hz), __VA_ARGS__                            \
    }
#define PREFERRED .type = DRM_MODE_TYPE_PREFERRED
#define INTERLACED .flags = DRM_MODE_FLAG_INTERLACE

static const struct {
    const char *story;
    int64_t (*speed)(void);
    struct display_mode asked, right;
    drmModeModeInfo modes[6];
} choices[] = {
    {"a set that prefers 4K at 30 Hz",
     like_a_new_pc,
     {0},
     {1920, 1080, 60},
     {MODE(3840, 2160, 30, PREFERRED), MODE(1920, 1200, 60, ), MODE(1920, 1080, 120, ),
      MODE(1920, 1080, 60, ), MODE(1920, 1080, 50, )}},
    {"a Pi 4, which drops the preferred mode",
     like_a_pi,
     {0},
     {1920, 1080, 60},
     {MODE(4096, 2160, 30, ), MODE(3840, 2160, 30, ), MODE(1920, 1080, 100, ),
      MODE(1920, 1080, 60, )}},
    {"a size named on a 120 Hz set",
     like_a_pi,
     {1920, 1080, 0},
     {1920, 1080, 60},
     {MODE(3840, 2160, 60, PREFERRED), MODE(1920, 1080, 120, ), MODE(1920, 1080, 60, INTERLACED),
      MODE(1920, 1080, 60, ), MODE(1920, 1080, 24, )}},
    {"4K60 on a fast machine",
     like_a_new_pc,
     {0},
     {3840, 2160, 60},
     {MODE(3840, 2160, 60, PREFERRED), MODE(1920, 1080, 60, )}},
    {"4K60 on a slow one",
     like_a_pi,
     {0},
     {1920, 1080, 60},
     {MODE(3840, 2160, 60, PREFERRED), MODE(2560, 1440, 60, ), MODE(1920, 1080, 60, )}},
    {"4K asked for on a slow one",
     like_a_pi,
     {3840, 2160, 0},
     {3840, 2160, 60},
     {MODE(3840, 2160, 60, PREFERRED), MODE(1920, 1080, 60, )}},
    {"a panel with only 4K", like_a_pi, {0}, {3840, 2160, 60}, {MODE(3840, 2160, 60, PREFERRED)}},
    {"a monitor that prefers 144 Hz",
     like_a_pi,
     {0},
     {1920, 1080, 60},
     {MODE(1920, 1080, 144, PREFERRED), MODE(1920, 1080, 60, )}},
    {"120 Hz before 30",
     like_a_pi,
     {0},
     {1920, 1080, 120},
     {MODE(1920, 1080, 120, ), MODE(1920, 1080, 30, PREFERRED)}},
    {"an old set that prefers 1080i",
     like_a_pi,
     {0},
     {1280, 720, 60},
     {MODE(1920, 1080, 60, PREFERRED, INTERLACED), MODE(1280, 720, 60, )}},
    {"a 720p set that also takes 1080p",
     like_a_pi,
     {0},
     {1280, 720, 60},
     {MODE(1920, 1080, 60, ), MODE(1280, 720, 60, PREFERRED)}},
    {"an SPI panel with no rate", like_a_pi, {0}, {320, 240, 0}, {MODE(320, 240, 0, PREFERRED)}},
};

TEST(progressive_and_near_60_hz_comes_first_where_it_can_be_drawn)
{
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        size_t count = 0;
        while (choices[i].modes[count].hdisplay)
            count++;
        struct mode_wish wish = {choices[i].asked, false, choices[i].speed};
        drmModeModeInfo mode = mode_candidates(choices[i].modes, count, &wish).modes[0];
        if (!mode_satisfies(&mode, choices[i].right) || (mode.flags & DRM_MODE_FLAG_INTERLACE))
            fail_msg("%s got %ux%u@%u", choices[i].story, mode.hdisplay, mode.vdisplay,
                     mode.vrefresh);
    }
}

static int32_t shape_width(drmModeModeInfo mode, int32_t w, int32_t h)
{
    return mode_shape(&mode, (struct size){w, h}).w;
}

TEST(only_a_tube_is_believed_about_its_shape)
{
    assert_int_equal(shape_width((drmModeModeInfo)MODE(1920, 240, 60, ), 400, 300), 400);
    assert_int_equal(shape_width((drmModeModeInfo)MODE(2560, 480, 60, INTERLACED), 400, 300), 400);
    assert_int_equal(shape_width((drmModeModeInfo)MODE(1920, 240, 60, ), 0, 0), 0);
    assert_int_equal(shape_width((drmModeModeInfo)MODE(1920, 480, 60, ), 160, 90), 0);
    assert_int_equal(shape_width((drmModeModeInfo)MODE(1920, 158, 60, ), 590, 48), 0);
    assert_int_equal(shape_width((drmModeModeInfo)MODE(480, 272, 60, ), 40, 39), 0);
}

TEST(a_shut_laptops_panel_comes_after_a_monitor_and_before_an_empty_socket)
{
    const drmModeConnector panel = {.connector_type = DRM_MODE_CONNECTOR_eDP,
                                    .connection = DRM_MODE_CONNECTED};
    const drmModeConnector monitor = {.connector_type = DRM_MODE_CONNECTOR_HDMIA,
                                      .connection = DRM_MODE_CONNECTED};
    const drmModeConnector socket = {.connector_type = DRM_MODE_CONNECTOR_VGA,
                                     .connection = DRM_MODE_UNKNOWNCONNECTION};
    assert_int_equal(probe_rank(&panel, false), probe_rank(&monitor, false));
    assert_true(probe_rank(&monitor, true) < probe_rank(&panel, true));
    assert_true(probe_rank(&panel, true) < probe_rank(&socket, true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_preferred_mode_comes_first_then_smaller_progressive_ones),
        cmocka_unit_test(a_named_mode_is_progressive_unless_only_interlace_has_its_rate),
        cmocka_unit_test(progressive_and_near_60_hz_comes_first_where_it_can_be_drawn),
        cmocka_unit_test(only_a_tube_is_believed_about_its_shape),
        cmocka_unit_test(a_shut_laptops_panel_comes_after_a_monitor_and_before_an_empty_socket),
        cmocka_unit_test(an_unlisted_mode_needs_force),
        cmocka_unit_test(a_silent_monitor_needs_force),
        cmocka_unit_test(made_up_timings_are_in_order_and_give_their_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
