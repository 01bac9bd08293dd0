#include "crosssum_judge.h"

#include <kioskade/base/memory.h>

enum { GAMES = SAMPLE(1000), LAST_STAGE = 40 };

/* Plays on to a stage, judging every grid. The order gets the twist of each. */
static void play_to(struct table *table, int32_t stage, enum twist order[])
{
    struct sight last = judge_grid(&table->game, &table->settings);
    while (table->game.stage < stage) {
        int64_t score = table->game.score;
        table_finish_grid(table);
        assert_in_range(table->game.score - score, 1, 5000);
        struct sight now = judge_grid(&table->game, &table->settings);
        judge_twist(&table->game, last, now);
        if (order)
            order[table->game.stage] = table->game.twist;
        last = now;
    }
}

static int stage_of(const enum twist order[], enum twist twist)
{
    int stage = 2;
    while (stage <= LAST_STAGE && order[stage] != twist)
        stage++;
    return stage;
}

static void check_prerequisites(const enum twist order[])
{
    static const enum twist needs[][2] = {
        {TWIST_MULTIPLICATION, TWIST_SUBTRACTION},   {TWIST_DIVISION, TWIST_MULTIPLICATION},
        {TWIST_NEGATIVE_TARGETS, TWIST_SUBTRACTION}, {TWIST_NEGATIVE_CELLS, TWIST_NEGATIVE_TARGETS},
        {TWIST_FRACTION_TARGETS, TWIST_DIVISION},    {TWIST_FRACTION_CELLS, TWIST_FRACTION_TARGETS},
    };
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        assert_true(stage_of(order, needs[i][0]) > stage_of(order, needs[i][1]));
}

TEST(a_thousand_games_reach_stage_40)
{
    static enum twist orders[GAMES][LAST_STAGE + 1];
    int complete = 0, repeated = 0, always_harder = 0;
    for (size_t game = 0; game < GAMES; game++) {
        struct table table;
        table_start(&table, "", game);
        play_to(&table, LAST_STAGE, orders[game]);
        check_prerequisites(orders[game]);
        bool has_all = true;
        for (enum twist twist = TWIST_LARGER_NUMBERS; twist <= TWIST_LARGER_GRID; twist++)
            has_all = has_all && stage_of(orders[game], twist) <= 20;
        complete += has_all;
        always_harder += stage_of(orders[game], TWIST_NONE) > LAST_STAGE;
        for (size_t other = 0; other < game; other++)
            repeated += memcmp(orders[game], orders[other], 21 * sizeof(enum twist)) == 0;
    }
    print_message("every twist by stage 20: %d; a twist at every stage: %d; same order: %d\n",
                  complete, always_harder, repeated);
    assert_true(complete >= GAMES * 98 / 100);
    assert_true(repeated <= GAMES / 100);
    assert_int_equal(always_harder, GAMES);
}

TEST(the_first_grid_is_for_a_child)
{
    struct table table;
    table_configure(&table, "");
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        table.random = random_seeded(seed);
        crosssum_start(&table.game, &table.world);
        struct sight sight = judge_grid(&table.game, &table.settings);
        assert_int_equal(sight.size, 5);
        assert_in_range(sight.largest, 1, 5);
        assert_int_equal(table.game.target_count, 3);
        assert_in_range(sight.long_targets, 0, 1);
        assert_memory_equal(sight.shows, (bool[TWIST_COUNT]){false}, sizeof(sight.shows));
    }
}

TEST(a_game_goes_on_long_after_every_limit)
{
    struct table table;
    table_start(&table, "", 1);
    play_to(&table, 300, NULL);
    assert_int_equal(table.game.twist, TWIST_NONE);
}

TEST(a_small_screen_stops_at_7x7)
{
    struct table table;
    table_start(&table, "", 1);
    table.world.largest_grid = 7;
    play_to(&table, LAST_STAGE, NULL);
    assert_int_equal(table.game.grid.size, 7);
}

/* Draws until the settings are ones that a file would be allowed. */
static void draw_settings(struct crosssum_settings *settings, struct random *random)
{
    struct complaint why;
    do {
        *settings = (struct crosssum_settings){
            .smallest_number = random_between(random, 0, random_below(random, 2) ? 3 : 98),
            .largest_target = random_between(random, 1, random_below(random, 2) ? 12 : 1000),
            .start_stage = random_between(random, 1, 6),
            .largest_grid = random_below(random, 3),
            .negatives = random_below(random, 2),
            .fractions = random_below(random, 2),
            .practice = random_below(random, 2),
            .longest_run = random_between(random, 2, 4),
        };
        settings->largest_number =
            random_between(random, settings->smallest_number + 1,
                           random_below(random, 2) ? 100 : settings->smallest_number + 2);
        for (uint32_t i = 0, chosen = 1 + random_below(random, 15); i < 4; i++)
            if (chosen & 1U << i)
                TEXT_APPEND(settings->operators, "%c", "+-*/"[i]);
    } while (!crosssum_settings_check(settings, &why));
}

TEST(any_accepted_settings_play_and_may_change_in_mid_game)
{
    struct table table;
    table_configure(&table, "");
    for (uint64_t seed = 0; seed < 300; seed++) {
        table.random = random_seeded(seed);
        draw_settings(&table.settings, &table.random);
        crosssum_start(&table.game, &table.world);
        assert_int_equal(table.game.stage, table.settings.start_stage);
        play_to(&table, 16, NULL);
        struct sight last = judge_grid(&table.game, &table.settings);
        draw_settings(&table.settings, &table.random);
        table_finish_grid(&table);
        judge_twist(&table.game, last, judge_grid(&table.game, &table.settings));
        play_to(&table, 22, NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_games_reach_stage_40),
        cmocka_unit_test(the_first_grid_is_for_a_child),
        cmocka_unit_test(a_game_goes_on_long_after_every_limit),
        cmocka_unit_test(a_small_screen_stops_at_7x7),
        cmocka_unit_test(any_accepted_settings_play_and_may_change_in_mid_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
