/* Random input on every screen, with a disk that stalls, a calendar that jumps, and reloads.
 * KIOSKADE_MONKEY_INPUTS sets how much. */
#include "cabinet/service/page.h"
#include "monkey.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

#include <stdlib.h>

struct ordeal {
    struct app *app;
    struct random random;
    char ini[512];
    millis now;
    bool is_stalled;
    int64_t stalls, notices, reloads;
};

static void meddle(struct ordeal *ordeal)
{
    /* A stall lasts eight inputs on average, which is about as long as it takes to be noticed. */
    if (random_below(&ordeal->random, ordeal->is_stalled ? 8 : 40) == 0) {
        ordeal->is_stalled = !ordeal->is_stalled;
        ordeal->stalls += ordeal->is_stalled;
        app_stall_disk(ordeal->app, ordeal->is_stalled);
    }
    uint32_t choice = random_below(&ordeal->random, 600);
    if (choice < 3)
        app_set_calendar(ordeal->app, random_below(&ordeal->random, UINT32_MAX), ordeal->now);
    if (choice == 3) {
        app_reload(ordeal->app, setup_from(ordeal->ini), &(struct problems){0});
        ordeal->reloads++;
    }
}

static void run(enum play_mode play, bool is_generous, int64_t inputs)
{
    static const char *const places[] = {"lobby", "shapes",   "reels",
                                         "fruit", "crosssum", "attract"};
    int64_t last_seen[COUNT_OF(places)] = {0};
    struct ordeal ordeal = {.random = random_seeded(100 + play)};
    TEXT_FORMAT(
        ordeal.ini,
        "[cabinet]\ngames = shapes, reels, fruit, crosssum\ncoins_per_credit = 3\nplay = %s\n"
        "[attract]\nreset_games = %s\n[shapes]\npaytable = arcade\npay_two = 0\n%s",
        play == PLAY_COIN ? "coin" : "free", play == PLAY_COIN ? "yes" : "no",
        is_generous ? "[coins]\ntop_up = yes\nbonus_every = 6\nbonus_credits = 2\n"
                      "[crosssum]\nduel = yes\nladder = yes\n"
                    : "");
    struct app *app = ordeal.app = open_fixed_app(ordeal.ini, play);
    app_set_panel(app, (struct size){800, 480}, play == PLAY_COIN ? ROTATION_90 : ROTATION_0,
                  (struct size){0});

    int64_t coins = 0;
    for (int64_t input = 0; input < inputs; input++) {
        ordeal.now +=
            random_below(&ordeal.random, 300) == 0 ? 200000 : random_below(&ordeal.random, 900);
        meddle(&ordeal);
        app_advance(app, ordeal.now);
        ordeal.notices += text_equal(place_of(app), "out-of-order");
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            if (text_equal(place_of(app), places[i]))
                last_seen[i] = input;
            /* Stuck is never getting to some screen again. */
            assert_true(input - last_seen[i] < 6000);
        }
        /* Some screens rehearse what comes next, which must move nothing. */
        static struct scene ahead;
        if (input % 16 == 0)
            cabinet_preload(app->cabinet, 0, &ahead);
        /* Some inputs come before the last one's commit is confirmed. */
        do
            monkey_poke(app, &ordeal.random, ordeal.now);
        while (random_below(&ordeal.random, 4) == 0);
        assert_books_balance(app);
        int64_t counted = meter(app, CABINET_ID, "coins") + cabinet_coins_waiting(app->cabinet);
        assert_true(counted >= coins);
        coins = counted;
    }
    assert_true(meter(app, "shapes", "plays") > 10 && meter(app, "reels-orbit", "plays") > 10 &&
                meter(app, "reels-fruit", "plays") > 10 && meter(app, "crosssum", "games") > 1);
    assert_true(ordeal.stalls > 100 && ordeal.notices > 100 && ordeal.reloads > 5);
    assert_int_equal(meter(app, CABINET_ID, "bonus_credits") > 10, is_generous);
    assert_int_equal(meter(app, "reels-orbit", "top_ups") > 3, is_generous);
    app_close(app);
}

TEST(the_books_balance_and_no_screen_is_a_trap)
{
    const char *asked = getenv("KIOSKADE_MONKEY_INPUTS");
    int64_t inputs = 45000;
    assert_true(!asked || text_to_integer(asked, 30000, INT64_MAX, &inputs));
    run(PLAY_FREE, false, inputs / 3);
    run(PLAY_COIN, false, inputs / 3);
    run(PLAY_COIN, true, inputs / 3);
}

/* Every change is made or refused whole, whatever the disk and the reloads do meanwhile. */
TEST(the_games_always_follow_what_the_menu_has_saved)
{
    struct ordeal ordeal = {.random = random_seeded(7), .app = open_app("", 7)};
    struct app *app = ordeal.app;
    app_set_panel(app, (struct size){800, 480}, ROTATION_0, (struct size){0});
    int64_t changes = 0, refusals = 0;
    for (int64_t input = 0; input < 3000; input++) {
        ordeal.now += random_below(&ordeal.random, 900);
        meddle(&ordeal);
        app_advance(app, ordeal.now);
        struct service *service = app->cabinet->service;
        if (!service_is_open(service) || service->page == &home_page)
            service_open(service, &setup_page, ordeal.now);
        monkey_poke(app, &ordeal.random, ordeal.now);
        for (int32_t turn = 0; turn < 8 && app_is_reloading(app); turn++) {
            app_settle(app);
            app_advance(app, ordeal.now);
        }
        if (ordeal.is_stalled)
            continue;
        changes += app->desk.proposal == RECEIPT_SAVED;
        refusals += app->desk.proposal == RECEIPT_FAILED;
        assert_int_not_equal(app->desk.proposal, RECEIPT_PENDING);
        app->desk.proposal = RECEIPT_NONE;
        assert_true(setup_suits(app->setup, app_settings(app)));
        assert_string_equal(app->setup->fault, "");
    }
    assert_true(changes > 30 && refusals > 0);
    app_close(app);
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_books_balance_and_no_screen_is_a_trap),
        cmocka_unit_test(the_games_always_follow_what_the_menu_has_saved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
