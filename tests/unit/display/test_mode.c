#include "unit.h"

#include "platform/display/mode.h"

#include <kioskade/base/memory.h>

static const drmModeModeInfo television[] = {
    {.hdisplay = 1920, .vdisplay = 1080, .vrefresh = 60, .flags = DRM_MODE_FLAG_INTERLACE},
    {.hdisplay = 1920, .vdisplay = 1080, .vrefresh = 50},
    {.hdisplay = 1280, .vdisplay = 720, .vrefresh = 60, .type = DRM_MODE_TYPE_PREFERRED},
    {.hdisplay = 1280, .vdisplay = 720, .vrefresh = 50},
    {.hdisplay = 720, .vdisplay = 576, .vrefresh = 50, .flags = DRM_MODE_FLAG_INTERLACE},
    {.hdisplay = 640, .vdisplay = 480, .vrefresh = 60},
};

static struct mode_list on_television(int32_t w, int32_t h, int32_t hz, bool force)
{
    return mode_candidates(television, COUNT_OF(television), (struct display_mode){w, h, hz},
                           force);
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
    assert_int_equal(mode_candidates(NULL, 0, any, false).count, 0);
    assert_mode(mode_candidates(NULL, 0, any, true).modes[0], 1024, 768, 60);
}

TEST(made_up_timings_are_in_order_and_give_their_rate)
{
    static const struct display_mode wishes[] = {
        {320, 240, 60},  {640, 480, 60},   {800, 480, 60},   {800, 600, 60},   {1024, 768, 60},
        {1280, 720, 60}, {1920, 1080, 60}, {1920, 1080, 50}, {3840, 2160, 30}, {3840, 2160, 240},
    };
    for (size_t i = 0; i < COUNT_OF(wishes); i++) {
        drmModeModeInfo m = mode_candidates(NULL, 0, wishes[i], true).modes[0];
        assert_mode(m, wishes[i].w, wishes[i].h, wishes[i].hz);
        assert_true(m.hdisplay < m.hsync_start && m.hsync_start < m.hsync_end &&
                    m.hsync_end < m.htotal);
        assert_true(m.vdisplay < m.vsync_start && m.vsync_start < m.vsync_end &&
                    m.vsync_end < m.vtotal);
        double hz = m.clock * 1000.0 / m.htotal / m.vtotal;
        assert_true(hz > wishes[i].hz - 0.5 && hz < wishes[i].hz + 0.5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_preferred_mode_comes_first_then_smaller_progressive_ones),
        cmocka_unit_test(a_named_mode_is_progressive_unless_only_interlace_has_its_rate),
        cmocka_unit_test(an_unlisted_mode_needs_force),
        cmocka_unit_test(a_silent_monitor_needs_force),
        cmocka_unit_test(made_up_timings_are_in_order_and_give_their_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
