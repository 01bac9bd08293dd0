#include "store_fixture.h"

#include "cli/status.h"

#include <kioskade/base/health.h>
#include <kioskade/store/health_file.h>

static const char *printed(enum status_format format, int expected_exit)
{
    static char output[4096];
    fflush(stdout);
    int terminal = dup(STDOUT_FILENO);
    int file = open("output", O_RDWR | O_CREAT | O_TRUNC, 0644);
    dup2(file, STDOUT_FILENO);
    int exit_status = status_print(STATE_DIR, format);
    dup2(terminal, STDOUT_FILENO);
    memset(output, 0, sizeof(output));
    assert_true(pread(file, output, sizeof(output) - 1, 0) >= 0);
    close(file);
    close(terminal);
    assert_int_equal(exit_status, expected_exit);
    return output;
}

TEST(a_new_cabinet_is_said_to_be_so_and_a_damaged_one_is_not)
{
    assert_non_null(strstr(printed(STATUS_TEXT, 0), "has never run"));
    assert_true(text_starts_with(
        printed(STATUS_JSON, 0),
        "{\"running\":false,\"has_run\":false,"
        "\"credits\":0,\"coin_part\":0,\"games\":{},\"meters\":{},\"scores\":{},\"warnings\":["));
    store_close(open_store(STATE_DIR));
    assert_true(
        text_starts_with(printed(STATUS_TEXT, 0), "The cabinet is not running.\nCredits: 0\n"));
    assert_int_equal(truncate(STATE_DB, 0), 0);
    assert_string_equal(printed(STATUS_JSON, 1), "");
}

TEST(a_running_cabinet_shows_its_games_meters_and_health)
{
    struct store *store = open_store(STATE_DIR);
    play(store, 2);
    struct change change = {0};
    change_set_number(&change, "game.shapes.balance", 1200);
    change_set_number(&change, "game.shapes.private", 9);
    change_add(&change, "meter.shapes.plays", 3000);
    commit(store, &change);
    assert_non_null(strstr(printed(STATUS_TEXT, 0), "not reported"));
    health_write(&(struct health){.parts[HEALTH_DISPLAY] = {true, "Caf\xe9 \x1b[2J 🍒\xed\xa0\x80"}},
                 STATE_DIR);

    assert_non_null(strstr(printed(STATUS_JSON, 0),
                           "{\"running\":true,\"has_run\":true,\"credits\":2,\"coin_part\":0,"
                           "\"games\":{\"shapes\":{\"balance\":1200,"
                           "\"symbols\":[\"red oval\",\"it's \\\"é\\\"\"]}},"
                           "\"meters\":{\"shapes\":{\"plays\":3000}},\"scores\":{},"
                           "\"health\":{\"display\":{\"ok\":true,\"text\":\"Caf? ?[2J 🍒???\"},"));
    const char *text = printed(STATUS_TEXT, 0);
    assert_non_null(strstr(text, "  input      PROBLEM"));
    assert_non_null(strstr(
        text, "Game: shapes\n  balance           $1,200\n  showing           red oval, it's"));
    assert_non_null(strstr(text, "Lifetime meters: shapes\n  plays             3,000\n"));

    store_close(store);
    assert_null(strstr(printed(STATUS_JSON, 0), "health"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_new_cabinet_is_said_to_be_so_and_a_damaged_one_is_not),
        STORE_TEST(a_running_cabinet_shows_its_games_meters_and_health),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
