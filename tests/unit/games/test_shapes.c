#include "unit.h"

#include "games/shapes/model.h"
#include "games/slot/view_model.h"

#include <kioskade/games/catalogue.h>
#include <kioskade/kit/odds.h>

#include <math.h>

static const struct shapes_settings classic = {PAYTABLE_CLASSIC, 100, 5, 1000, 500, 100, 10};
static const struct shapes_settings arcade = {PAYTABLE_ARCADE, 100, 5, 30, 5, 0, 0};

static void check_sheet(const struct shapes_settings *settings, const money pays[4], long returned)
{
    static const int64_t ways[] = {54684, 211428, 244944, 81648};
    struct odds_sheet sheet;
    shapes_odds(settings, &sheet);
    assert_int_equal(sheet.outcomes, 592704);
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(sheet.wins[i].ways, ways[i]);
        assert_int_equal(sheet.wins[i].pays, pays[i]);
    }
    assert_int_equal(lround(odds_return(&sheet) * 10000), returned);
}

TEST(every_outcome_pays_what_the_rules_say)
{
    check_sheet(&classic, (const money[]){1000, 510, 120, 30}, 655825);
    check_sheet(&arcade, (const money[]){30, 5, 0, 0}, 9103);
}

/* Chi-squared over all pairs of neighbouring cards shows bias and dependence alike. */
TEST(draws_are_uniform_and_independent)
{
    enum { CELLS = CARD_COUNT * CARD_COUNT, EXPECTED = 100 };
    static int32_t seen[HAND_SIZE][CELLS];
    struct slot_rules rules = shapes_rules(&classic);
    struct random random = random_seeded(7);
    for (int32_t i = 0; i < CELLS * EXPECTED; i++) {
        struct slot_line line = rules.draw(rules.machine, &random).rows[0];
        for (size_t at = 0; at < HAND_SIZE; at++)
            seen[at][line.symbols[at] * CARD_COUNT + line.symbols[(at + 1) % HAND_SIZE]]++;
    }
    for (size_t at = 0; at < HAND_SIZE; at++) {
        double chi = 0;
        for (size_t cell = 0; cell < CELLS; cell++)
            chi += pow(seen[at][cell] - EXPECTED, 2) / EXPECTED;
        assert_true(fabs(chi - (CELLS - 1)) < 4 * sqrt(2.0 * CELLS));
    }
}

TEST(a_balance_stays_between_zero_and_the_largest_number)
{
    struct slot_rules rules = shapes_rules(&classic);
    struct random random = random_seeded(1);
    struct slot_state game = slot_new_game(&rules);
    game.balance = 4;
    slot_spin(&rules, &game, &random);
    assert_int_equal(game.balance, 4);
    game.balance = MONEY_MAX - 1;
    slot_spin(&rules, &game, &random);
    assert_true(game.balance == MONEY_MAX);
}

TEST(only_a_profit_is_celebrated)
{
    const struct shapes_settings settings = {.cost = 5, .pay_three = 30, .pay_two = 5};
    const struct slot_rules rules = shapes_rules(&settings);
    static const struct {
        money win;
        uint16_t scoring;
        enum tier tier;
    } cases[] = {{5, 2, TIER_NONE},   {6, 2, TIER_SMALL}, {49, 2, TIER_SMALL},
                 {50, 2, TIER_NICE},  {250, 2, TIER_BIG}, {2500, 2, TIER_TOP},
                 {29, 3, TIER_SMALL}, {30, 3, TIER_BIG},  {50, 3, TIER_TOP}};
    for (size_t i = 0; i < sizeof(cases) / sizeof(*cases); i++) {
        struct slot_state game = {.win = cases[i].win, .stake = 5, .outcome.win_count = 1};
        game.outcome.wins[0] = (struct slot_win){game.win, .prize = cases[i].scoring};
        assert_int_equal(slot_tier(&rules, &game), cases[i].tier);
    }
}

TEST(a_reel_never_jumps_and_ends_on_a_symbol)
{
    for (millis told = 0; told < 2000; told += 37) {
        struct reel reel = REEL_RUNNING;
        reel_stop_after(&reel, told);
        assert_true(reel.brake_at >= told);
        millis end = reel.brake_at + REEL_SETTLING_MS;
        for (millis t = 0; t < end; t++)
            assert_true(fabs(reel_position(&reel, t + 1) - reel_position(&reel, t)) < 0.025);
        assert_true(reel_position(&reel, end) == (double)reel.stop);
    }
}

/* A disk that answers only when the test says so. */
static void submit_slowly(struct host *host, struct change *change, enum receipt *receipt)
{
    (void)host;
    change_clear(change);
    *receipt = RECEIPT_PENDING;
}

static const char *saved_text(const struct host *host, const char *key)
{
    return ledger_text(host->ledger, key);
}

static void keep_quiet(struct host *host, const struct sound *sound)
{
    (void)host;
    (void)sound;
}

TEST(nothing_shows_before_it_is_saved_and_an_unsaved_spin_did_not_happen)
{
    struct ledger ledger = {0};
    struct random random = random_seeded(1);
    struct settings settings;
    settings_defaults(&settings, catalogue_schema());
    struct host host = {.game = &(struct game){catalogue_type_named("shapes"), .id = "shapes"},
                        .access = &(struct access){.time_factor = 1},
                        .settings = &settings,
                        .promised_text = saved_text,
                        .ledger = &ledger,
                        .random = &random,
                        .submit = submit_slowly,
                        .sound = keep_quiet};
    struct slot_rules rules = shapes_rules(&classic);
    struct slot slot;
    slot_open(&slot, &rules, &host);

    for (millis now = 0; now < 200; now += 100)
        slot_activate(&slot, &(struct control){.action = ACTION_SPIN}, now);
    assert_true(slot_tick(&slot, 60000).animating);
    struct slot_snapshot waiting = slot_snapshot(&slot, 60000);
    assert_true(waiting.poses[0].is_blurred);
    assert_false(waiting.has_result);
    assert_int_equal(waiting.balance, 100);

    slot.receipt = RECEIPT_FAILED;
    slot_tick(&slot, 60001);
    struct slot_snapshot after = slot_snapshot(&slot, 60001);
    assert_true(after.was_unsaved);
    assert_int_equal(after.balance, 100);
    assert_int_equal(after.poses[1].symbols[POSE_REACH], rules.start_grid.rows[0].symbols[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_outcome_pays_what_the_rules_say),
        cmocka_unit_test(draws_are_uniform_and_independent),
        cmocka_unit_test(a_balance_stays_between_zero_and_the_largest_number),
        cmocka_unit_test(only_a_profit_is_celebrated),
        cmocka_unit_test(a_reel_never_jumps_and_ends_on_a_symbol),
        cmocka_unit_test(nothing_shows_before_it_is_saved_and_an_unsaved_spin_did_not_happen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
