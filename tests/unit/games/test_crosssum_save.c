#include "crosssum_judge.h"
#include "games/crosssum/save.h"

#include <kioskade/base/memory.h>

/* Released saves must load for ever. */
static const char saved[] =
    "{\"format\":1,\"twist\":\"subtraction\",\"level\":{\"largest\":5,\"long_targets\":0,"
    "\"operators\":\"+-\",\"negative-targets\":false,\"negative-cells\":false,"
    "\"fraction-targets\":false,\"fraction-cells\":false},\"size\":5,\"grid\":["
    "[\"5\",\"-\",\"3\",\"+\",\"4\"],[\"+\",\"1\",\"+\",\"1\",\"+\"],"
    "[\"1\",\"+\",\"2\",\"+\",\"1\"],[\"+\",\"1\",\"+\",\"1\",\"+\"],"
    "[\"1\",\"+\",\"1\",\"+\",\"1\"]],\"target_count\":3,\"target_index\":1,\"targets\":["
    "{\"value\":\"7\",\"from_row\":0,\"from_column\":2,\"to_row\":0,\"to_column\":4,"
    "\"fate\":\"found\"},"
    "{\"value\":\"2\",\"from_row\":0,\"from_column\":0,\"to_row\":0,\"to_column\":2,"
    "\"fate\":\"waiting\"},"
    "{\"value\":\"6\",\"from_row\":0,\"from_column\":0,\"to_row\":2,\"to_column\":0,"
    "\"fate\":\"waiting\"}],\"hints\":4,\"skips\":3,\"unhinted\":2,\"misses\":1,\"timed\":true,"
    "\"flawless\":true,\"hinted\":true,\"ms_given\":60000,\"ms_left\":50000,\"ms_taken\":7000}";

static bool load_text(struct crosssum *game, const char *text, int64_t stage, int64_t score)
{
    struct ledger ledger = {0};
    ledger_put(&ledger, "game.crosssum.state", text, 0);
    ledger_put(&ledger, "game.crosssum.stage", NULL, stage);
    ledger_put(&ledger, "game.crosssum.score", NULL, score);
    bool is_loaded = crosssum_load(game, &ledger);
    ledger_clear(&ledger);
    return is_loaded;
}

static void save(const struct crosssum *game, struct ledger *ledger)
{
    struct change change = {0};
    crosssum_save(game, &change);
    assert_true(change_apply(&change, ledger));
    change_clear(&change);
}

TEST(format_1_loads_and_is_written_back_the_same)
{
    struct crosssum game;
    struct ledger ledger = {0};
    assert_true(load_text(&game, saved, 2, 190));
    assert_int_equal(game.ms_left, 50000);
    assert_int_equal(game.targets[1].value.num, 2);
    save(&game, &ledger);
    assert_string_equal(ledger_text(&ledger, "game.crosssum.state"), saved);
    crosssum_quit(&game);
    save(&game, &ledger);
    assert_false(crosssum_load(&game, &ledger));
    assert_int_equal(ledger_number(&ledger, "game.crosssum.score", 0), 190);
    assert_int_equal(ledger_number(&ledger, "game.crosssum.stage", 0), 2);
    ledger_clear(&ledger);
}

TEST(a_game_reloaded_after_every_move_is_the_same_game)
{
    struct table tables[2];
    struct ledger ledgers[2] = {{0}};
    for (size_t i = 0; i < 2; i++)
        table_start(&tables[i], "", 5);
    for (int move = 0; tables[0].game.stage < 45; move++) {
        for (size_t i = 0; i < 2; i++) {
            crosssum_elapse(&tables[i].game, 700, &tables[i].world);
            if (move % 7 == 0)
                crosssum_hint(&tables[i].game);
            else if (move % 11 == 0)
                table_miss(&tables[i]);
            else if (move % 13 == 0)
                crosssum_skip(&tables[i].game, &tables[i].world);
            else
                table_answer(&tables[i]);
            save(&tables[i].game, &ledgers[i]);
        }
        assert_true(crosssum_load(&tables[1].game, &ledgers[1]));
        assert_int_equal(tables[0].game.score, tables[1].game.score);
        assert_string_equal(ledger_text(&ledgers[0], "game.crosssum.state"),
                            ledger_text(&ledgers[1], "game.crosssum.state"));
    }
    ledger_clear(&ledgers[0]);
    ledger_clear(&ledgers[1]);
}

TEST(a_damaged_save_is_refused)
{
    static const char *const damages[][2] = {
        {"\"format\":1", "\"format\":2"},
        {"subtraction", "sedition"},
        {"\"+-\"", "\"\""},
        {"\"+-\"", "\"+-*/+\""},
        {"\"size\":5", "\"size\":7"},
        {"\"size\":5", "\"size\":4294967301"},
        {"\"grid\":[", "\"grid\":[7,"},
        {"\"2\",\"+\"", "\"2/0\",\"+\""},
        {"\"2\",\"+\"", "\"1001\",\"+\""},
        {"\"2\",\"+\"", "\"2\",\"3\""},
        {"\"2\",\"+\"", "2,\"+\""},
        {"\"target_index\":1", "\"target_index\":3"},
        {"\"value\":\"6\"", "\"value\":\"9\""},
        {"\"to_row\":2", "\"to_row\":3"},
        {"\"to_row\":2", "\"to_row\":8"},
        {"found", "waiting"},
        {"\"hints\":4", "\"hints\":-1"},
        {"\"hints\":4", "\"hints\":4.5"},
        {"\"hints\":4,", ""},
        {"\"timed\":true", "\"timed\":null"},
        {"60000", "0"},
        {"50000", "60001"},
        {"7000}", "7000"},
        {"7000}", "7000}x"},
    };
    struct crosssum game = {.stage = 77};
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        const char *at = strstr(saved, damages[i][0]);
        char text[sizeof(saved) + 32];
        assert_non_null(at);
        TEXT_FORMAT(text, "%.*s%s%s", (int)(at - saved), saved, damages[i][1],
                    at + strlen(damages[i][0]));
        if (load_text(&game, text, 2, 0))
            fail_msg("%s for %s was loaded", damages[i][1], damages[i][0]);
    }
    assert_false(load_text(&game, "[]", 2, 0));
    assert_false(load_text(&game, NULL, 2, 0));
    assert_false(load_text(&game, saved, 0, 0));
    assert_false(load_text(&game, saved, 2, -1));
    assert_int_equal(game.stage, 77);
}

TEST(a_saved_game_finishes_its_grid_and_then_obeys_new_settings)
{
    struct table table;
    struct ledger ledger = {0};
    table_start(&table, "start_stage = 30\npractice = yes", 3);
    save(&table.game, &ledger);
    table_start(&table, "operators = +\nlargest_number = 4\nlargest_grid = 5\nnegatives = no", 3);
    assert_true(crosssum_load(&table.game, &ledger));
    assert_int_equal(table.game.grid.size, 9);
    table_finish_grid(&table);
    assert_int_equal(judge_grid(&table.game, &table.settings).size, 5);
    assert_int_equal(table.game.stage, 31);
    assert_false(table.game.is_timed);
    ledger_clear(&ledger);
}

static void check_history(const struct crosssum *game, struct verdict verdict, const char *kind,
                          const char *meter)
{
    struct change change = {0};
    struct ledger ledger = {0};
    crosssum_save_verdict(game, &verdict, game->score, &change);
    assert_string_equal(change.play->kind, kind);
    assert_string_equal(change.play->outcome, "2");
    assert_string_equal(change.play->answer, "5 - 3");
    assert_int_equal(change.play->misses, 1);
    assert_int_equal(change.play->duration_ms, verdict.kind == TIME_RAN_OUT ? 57000 : 7000);
    assert_int_equal(change.play->payout, game->score - 190);
    assert_true(change_apply(&change, &ledger));
    assert_int_equal(ledger_number(&ledger, "meter.crosssum.plays", 0), 1);
    assert_int_equal(ledger_number(&ledger, ledger_key("meter", "crosssum", meter).text, 0), 1);
    change_clear(&change);
    ledger_clear(&ledger);
}

TEST(each_finished_target_is_one_row_of_history)
{
    struct table table;
    struct crosssum *game = &table.game;
    table_start(&table, "", 1);
    assert_true(load_text(game, saved, 2, 190));
    const struct crosssum before = *game;
    check_history(game, table_answer(&table), "found", "found");
    *game = before;
    check_history(game, crosssum_skip(game, &table.world), "skipped", "skipped");
    *game = before;
    check_history(game, crosssum_elapse(game, 99000, &table.world), "timed-out", "timed_out");
    *game = before;
    check_history(game, crosssum_quit(game), "quit", "quit");
    *game = before;
    struct change change = {0};
    struct verdict missed = table_miss(&table);
    crosssum_save_verdict(game, &missed, game->score, &change);
    assert_null(change.play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_loads_and_is_written_back_the_same),
        cmocka_unit_test(a_game_reloaded_after_every_move_is_the_same_game),
        cmocka_unit_test(a_damaged_save_is_refused),
        cmocka_unit_test(a_saved_game_finishes_its_grid_and_then_obeys_new_settings),
        cmocka_unit_test(each_finished_target_is_one_row_of_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
