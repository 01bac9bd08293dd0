/* What replay cannot ask for: a reload while the disk stands still. */
#include "app_fixture.h"

#include <kioskade/base/log.h>

static void settle(struct app *app, millis now)
{
    do
        app_advance(app, now);
    while (app_settle(app));
}

TEST(a_reload_waits_for_a_pending_spin_and_loses_neither_it_nor_a_coin)
{
    struct app *app = open_app("cabinet.games = shapes", 1);
    app_stall_disk(app, true);
    app_press(app, ACTION_SPIN, 0);
    app_reload(app, setup_from("cabinet.games = shapes\nshapes.cost = 7"), &(struct problems){0});
    settle(app, 100);
    assert_string_equal(place_of(app), "waiting");
    for (millis now = 200; now < 9000; now += 880) {
        app_press(app, ACTION_SPIN, now);
        app_press(app, ACTION_COIN, now);
    }
    assert_string_equal(place_of(app), "out-of-order");
    assert_true(app_is_reloading(app));

    app_stall_disk(app, false);
    settle(app, 10000);
    assert_false(app_is_reloading(app));
    app_press(app, ACTION_SPIN, 10000);
    settle(app, 20000);
    assert_int_equal(meter(app, "shapes", "wagered"), 5 + 7);
    assert_int_equal(meter(app, CABINET_ID, "coins"), 10);
    assert_books_balance(app);
    app_close(app);
}

TEST(a_reload_gives_crosssum_no_time_back)
{
    struct app *app = open_app("cabinet.games = crosssum", 1);
    app_press(app, ACTION_START, 0);
    settle(app, 0);
    app_reload(app, setup_from("cabinet.games = crosssum"), &(struct problems){0});
    settle(app, 9000);
    char dump[8192];
    FILE *out = fmemopen(dump, sizeof(dump), "w");
    app_dump(app, out);
    fclose(out);
    assert_false(app_is_reloading(app));
    assert_non_null(strstr(dump, "\"state\":\"paused\""));
    assert_non_null(strstr(dump, "\"ms_left\":51000"));
    app_close(app);
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_waits_for_a_pending_spin_and_loses_neither_it_nor_a_coin),
        cmocka_unit_test(a_reload_gives_crosssum_no_time_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
