/* Random input on every screen. KIOSKADE_MONKEY_INPUTS sets how much. */
#include "unit.h"

#include "cabinet/cabinet_private.h"
#include "monkey.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>

static int64_t meter(const struct ledger *ledger, const char *id, const char *name)
{
    return ledger_number(ledger, ledger_key("meter", id, name).text, 0);
}

static void assert_books_balance(const struct ledger *ledger, const struct settings *settings)
{
    int64_t bought = meter(ledger, "cabinet", "credits_bought");
    int64_t spent = meter(ledger, "cabinet", "credits_spent");
    assert_int_equal(meter(ledger, "cabinet", "coins"),
                     bought * settings->cabinet.coins_per_credit +
                         ledger_number(ledger, "coin_part", 0));
    assert_int_equal(ledger_number(ledger, "credits", 0),
                     bought + meter(ledger, "cabinet", "service_credits") - spent -
                         meter(ledger, "cabinet", "credits_cleared"));

    static const char *const slots[] = {"shapes", "reels-orbit"};
    int64_t games = meter(ledger, "crosssum", "games");
    for (size_t i = 0; i < COUNT_OF(slots); i++) {
        const char *id = slots[i];
        int64_t balance = ledger_number(ledger, ledger_key("game", id, "balance").text, 0);
        assert_true(balance >= 0);
        assert_int_equal(balance, meter(ledger, id, "granted") + meter(ledger, id, "won") +
                                      meter(ledger, id, "cheat_won") -
                                      meter(ledger, id, "wagered") -
                                      meter(ledger, id, "discarded"));
        games += meter(ledger, id, "games");
    }
    assert_int_equal(spent, settings->cabinet.play == PLAY_COIN ? games : 0);
}

static void run(enum play_mode play, int64_t inputs)
{
    static const char *const screens[] = {"lobby", "shapes", "reels", "crosssum", "attract"};
    int64_t last_seen[COUNT_OF(screens)] = {0};
    struct problems problems = {0};
    struct app *app = app_open(&(struct app_options){.seeded = true, .seed = play}, 0, &problems);
    assert_non_null(app);
    app->settings.cabinet.play = play;
    app->settings.cabinet.coins_per_credit = 3;
    app->settings.attract.reset_games = play == PLAY_COIN;
    app->settings.shapes.pay_pair = app->settings.shapes.pay_one = app->settings.shapes.pay_two = 0;
    app->settings.shapes.pay_three = 30;
    app->file = app->kept = app->settings;
    cabinet_reconfigure(app->cabinet, 0, &problems);
    app_set_panel(app, (struct size){800, 480}, play == PLAY_COIN ? ROTATION_90 : ROTATION_0);

    struct random random = random_seeded(100 + play);
    millis now = 0;
    for (int64_t input = 0; input < inputs; input++) {
        now += random_below(&random, 300) == 0 ? 200000 : random_below(&random, 900);
        app_advance(app, now);
        const char *name = router_top(&app->cabinet->router).type->name;
        for (size_t i = 0; i < COUNT_OF(screens); i++) {
            if (text_equal(name, screens[i]))
                last_seen[i] = input;
            /* Stuck is never getting to some screen again. */
            assert_true(input - last_seen[i] < 6000);
        }
        /* Some inputs come before the last one's commit is confirmed. */
        do
            monkey_poke(app, &random, now);
        while (random_below(&random, 4) == 0);
        assert_books_balance(store_ledger(app->store), &app->settings);
    }
    const struct ledger *ledger = store_ledger(app->store);
    assert_true(meter(ledger, "shapes", "plays") > 10 &&
                meter(ledger, "reels-orbit", "plays") > 10 &&
                meter(ledger, "crosssum", "games") > 1);
    app_close(app);
}

TEST(the_books_balance_and_no_screen_is_a_trap)
{
    const char *asked = getenv("KIOSKADE_MONKEY_INPUTS");
    int64_t inputs = 30000;
    assert_true(!asked || text_to_integer(asked, 20000, INT64_MAX, &inputs));
    run(PLAY_FREE, inputs / 2);
    run(PLAY_COIN, inputs / 2);
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_books_balance_and_no_screen_is_a_trap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
