#include "crosssum_fixture.h"

static int64_t points_after(millis time)
{
    struct table table;
    table_start(&table, "", 1);
    crosssum_elapse(&table.game, time, &table.world);
    int64_t worth = crosssum_worth(&table.game);
    assert_int_equal(table_answer(&table).points, worth);
    assert_int_equal(table.game.score, worth);
    return worth;
}

TEST(a_slower_answer_scores_less)
{
    assert_int_equal(points_after(0), 50);
    assert_int_equal(points_after(20000), 35);
    assert_int_equal(points_after(59999), 5);
    for (millis time = 2000; time < 60000; time += 2000)
        assert_true(points_after(time) < points_after(time - 2000));
}

TEST(points_are_for_the_run_that_was_chosen)
{
    struct table table;
    table_start(&table, "", 1);
    table.game.grid = grid_from("-3 / 2 * 1/2|+ 1 + 1 +|1 + 1 + 1|+ 1 + 1 +|1 + 1 + 1");
    table.game.targets[0].value = (struct rational){-3, 4};
    struct verdict verdict =
        crosssum_submit(&table.game, (struct run){{0, 0}, {0, 4}}, &table.world);
    assert_int_equal(verdict.points, 10 * (8 + 7 + 2 + 4 + 2 + 4));
}

TEST(the_base_time_falls_to_15_seconds)
{
    assert_int_equal(crosssum_base_time(1), 60000);
    assert_int_equal(crosssum_base_time(2), 54000);
    assert_int_equal(crosssum_base_time(3), 48600);
    assert_true(crosssum_base_time(14) > 15000);
    assert_int_equal(crosssum_base_time(15), 15000);
    assert_int_equal(crosssum_base_time(INT32_MAX), 15000);
}

TEST(time_carries_over_up_to_its_cap)
{
    struct table table;
    table_start(&table, "", 1);
    assert_int_equal(table.game.ms_left, 60000);
    crosssum_elapse(&table.game, 45000, &table.world);
    assert_int_equal(table_answer(&table).taken, 45000);
    assert_int_equal(table.game.ms_left, 75000);
    table_answer(&table);
    assert_int_equal(table.game.ms_left, 120000);
    assert_true(table_answer(&table).is_new_grid);
    assert_int_equal(table.game.ms_left, 108000);
}

TEST(a_miss_costs_three_seconds_and_can_end_the_game)
{
    struct table table;
    table_start(&table, "", 1);
    struct verdict verdict = table_miss(&table);
    assert_int_equal(verdict.kind, RUN_MISSED);
    assert_true(rational_equal(verdict.value, table.game.targets[1].value));
    assert_int_equal(table.game.ms_left, 57000);
    assert_int_equal(crosssum_elapse(&table.game, 54000, &table.world).kind, RUN_IGNORED);
    verdict = table_miss(&table);
    assert_int_equal(verdict.kind, TIME_RAN_OUT);
    assert_int_equal(verdict.misses, 2);
    assert_int_equal(verdict.taken, 54000);
    assert_memory_equal(&verdict.run, &table.game.targets[0].solution, sizeof(struct run));
}

TEST(nothing_happens_once_time_has_run_out)
{
    struct table table;
    table_start(&table, "", 1);
    struct crosssum *game = &table.game;
    struct verdict verdict = crosssum_elapse(game, INT64_MAX, &table.world);
    assert_int_equal(verdict.kind, TIME_RAN_OUT);
    assert_int_equal(verdict.taken, 60000);
    assert_true(game->is_over);
    assert_int_equal(crosssum_submit(game, verdict.run, &table.world).kind, RUN_IGNORED);
    assert_int_equal(crosssum_skip(game, &table.world).kind, RUN_IGNORED);
    assert_int_equal(crosssum_elapse(game, 1, &table.world).kind, RUN_IGNORED);
    assert_int_equal(crosssum_quit(game).kind, RUN_IGNORED);
    assert_false(crosssum_hint(game));
}

TEST(one_number_is_no_answer_and_dividing_by_zero_is_a_miss)
{
    struct table table;
    table_start(&table, "", 1);
    struct crosssum *game = &table.game;
    game->grid = grid_from("12 + 1 / 0|+ 1 + 1 +|1 + 1 + 1|+ 1 + 1 +|1 + 1 + 1");
    game->targets[0].value = (struct rational){12, 1};
    assert_int_equal(crosssum_submit(game, (struct run){{0, 0}, {0, 1}}, &table.world).kind,
                     RUN_IGNORED);
    assert_int_equal(game->ms_left, 60000);
    struct verdict verdict = crosssum_submit(game, (struct run){{0, 0}, {0, 4}}, &table.world);
    assert_int_equal(verdict.kind, RUN_MISSED);
    assert_int_equal(verdict.value.den, 0);
}

TEST(hints_run_out_and_skips_do_not_mind)
{
    struct table table;
    table_start(&table, "", 1);
    for (int32_t left = 4; left >= 0; left--) {
        assert_true(crosssum_hint(&table.game));
        assert_true(crosssum_hint(&table.game));
        assert_int_equal(table.game.hints, left);
        assert_true(table_answer(&table).was_hinted);
    }
    assert_false(crosssum_hint(&table.game));
    int64_t score = table.game.score;
    for (int i = 0; i < 3; i++)
        assert_int_equal(crosssum_skip(&table.game, &table.world).kind, TARGET_GIVEN_UP);
    assert_int_equal(crosssum_skip(&table.game, &table.world).kind, RUN_IGNORED);
    assert_int_equal(table.game.score, score);
}

TEST(every_eighth_unhinted_answer_earns_a_hint)
{
    struct table table;
    table_start(&table, "", 1);
    crosssum_hint(&table.game);
    table_answer(&table);
    for (int i = 1; i <= 100; i++)
        assert_int_equal(table_answer(&table).earned_hint, i % 8 == 0 && i <= 6 * 8);
    assert_int_equal(table.game.hints, HINTS_MAX);
}

TEST(only_a_flawless_grid_earns_a_skip)
{
    struct table table;
    table_start(&table, "", 1);
    table_miss(&table);
    assert_false(table_finish_grid(&table).earned_skip);
    crosssum_hint(&table.game);
    assert_false(table_finish_grid(&table).earned_skip);
    crosssum_skip(&table.game, &table.world);
    assert_false(table_finish_grid(&table).earned_skip);
    for (int32_t skips = 3; skips < 10; skips++)
        assert_int_equal(table_finish_grid(&table).earned_skip, skips <= SKIPS_MAX);
    assert_int_equal(table.game.skips, SKIPS_MAX);
}

TEST(practice_only_measures_time)
{
    struct table table;
    table_start(&table, "practice = yes", 1);
    assert_int_equal(crosssum_elapse(&table.game, 600000, &table.world).kind, RUN_IGNORED);
    for (int i = 0; i < 50; i++)
        assert_int_equal(table_miss(&table).kind, RUN_MISSED);
    struct verdict verdict = table_answer(&table);
    assert_int_equal(verdict.taken, 600000);
    assert_int_equal(verdict.points, 50);
}

TEST(the_score_and_stage_never_overflow)
{
    struct table table;
    table_start(&table, "", 1);
    table.game.score = INT64_MAX - 1;
    table.game.stage = STAGE_MAX;
    table_finish_grid(&table);
    assert_int_equal(table.game.score, INT64_MAX);
    assert_int_equal(table.game.stage, STAGE_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slower_answer_scores_less),
        cmocka_unit_test(points_are_for_the_run_that_was_chosen),
        cmocka_unit_test(the_base_time_falls_to_15_seconds),
        cmocka_unit_test(time_carries_over_up_to_its_cap),
        cmocka_unit_test(a_miss_costs_three_seconds_and_can_end_the_game),
        cmocka_unit_test(nothing_happens_once_time_has_run_out),
        cmocka_unit_test(one_number_is_no_answer_and_dividing_by_zero_is_a_miss),
        cmocka_unit_test(hints_run_out_and_skips_do_not_mind),
        cmocka_unit_test(every_eighth_unhinted_answer_earns_a_hint),
        cmocka_unit_test(only_a_flawless_grid_earns_a_skip),
        cmocka_unit_test(practice_only_measures_time),
        cmocka_unit_test(the_score_and_stage_never_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
