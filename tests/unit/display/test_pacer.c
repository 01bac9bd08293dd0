/* The pacer against a simulated card. tests/vm/test_pacing.py has a real one. */
#include "unit.h"

#include "platform/display/pacer.h"
#include "platform/display/timing.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/random.h>

enum { FRAMES = 500, SECOND = 1000000 };

/* The daemon's timers count whole milliseconds, and are a little late. */
static int64_t paint_and_wait(const struct pacer *pacer, int64_t now, struct random *random)
{
    int64_t painted = now + 200 + random_below(random, (uint32_t)pacer->interval * 3 / 4);
    int64_t woken = (pacer_earliest(pacer) + 999) / 1000 * 1000 + random_below(random, 500);
    return painted > woken ? painted : woken;
}

TEST(each_frame_stays_for_the_same_number_of_refreshes)
{
    static const struct {
        int64_t hz, refreshes;
    } screens[] = {{30, 1},  {50, 1},  {60, 1},  {75, 1},  {85, 1},
                   {100, 2}, {120, 2}, {144, 2}, {165, 3}, {240, 4}};
    struct random random = random_seeded(1);
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        int64_t period = SECOND / screens[i].hz, now = SECOND, last = 0;
        struct pacer pacer = pacer_make(period);
        for (int32_t frame = 0; frame < FRAMES; frame++) {
            now = paint_and_wait(&pacer, now, &random);
            pacer_handed_over(&pacer, now);
            int64_t refresh = now / period + 1;
            now = refresh * period;
            pacer_shown(&pacer, (uint32_t)refresh, now);
            if (frame > 0)
                assert_int_equal(refresh - last, screens[i].refreshes);
            last = refresh;
        }
    }
}

TEST(a_card_that_answers_at_once_gets_its_modes_rate)
{
    struct random random = random_seeded(2);
    struct pacer pacer = pacer_make(SECOND / 75);
    int64_t now = SECOND;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        now = paint_and_wait(&pacer, now, &random);
        pacer_handed_over(&pacer, now);
        pacer_shown(&pacer, 0, now);
    }
    assert_in_range(now - SECOND, (FRAMES - 1) * pacer.period, FRAMES * pacer.period);
}

TEST(the_period_is_the_modes_own_unless_that_is_nonsense)
{
    drmModeModeInfo mode = {.clock = 148352, .htotal = 2200, .vtotal = 1125};
    assert_int_equal(timing_period_us(&mode), 16683);
    mode = (drmModeModeInfo){
        .clock = 74250, .htotal = 2200, .vtotal = 1125, .flags = DRM_MODE_FLAG_INTERLACE};
    assert_int_equal(timing_period_us(&mode), 16666);
    mode = (drmModeModeInfo){.clock = 1, .htotal = 320, .vtotal = 240};
    assert_int_equal(timing_period_us(&mode), 16666);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_frame_stays_for_the_same_number_of_refreshes),
        cmocka_unit_test(a_card_that_answers_at_once_gets_its_modes_rate),
        cmocka_unit_test(the_period_is_the_modes_own_unless_that_is_nonsense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
