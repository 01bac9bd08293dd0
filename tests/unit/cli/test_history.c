#include "cli/command.h"
#include "store_fixture.h"

static void record(struct store *store, const char *outcome, const char *answer)
{
    struct change change = {0};
    change_record(&change, &(struct play){.game = "crosssum",
                                          .kind = "kind",
                                          .outcome = outcome,
                                          .answer = answer,
                                          .payout = 45,
                                          .balance = 1045,
                                          .misses = 1,
                                          .duration_ms = 2500});
    store_submit(store, &change, NULL);
    store_drain(store);
}

/* Runs the command in a process of its own, as an operator would beside the daemon. */
static const char *printed(bool csv, int expected_status)
{
    static char text[4096];
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        int status = freopen("out", "w", stdout)
                         ? command_history(&(struct call){.state_dir = STATE_DIR, .csv = csv})
                         : EXIT_USAGE;
        fflush(stdout);
        _exit(status);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), expected_status);
    int file = open("out", O_RDONLY | O_CLOEXEC);
    memset(text, 0, sizeof(text));
    assert_true(read(file, text, sizeof(text) - 1) >= 0);
    close(file);
    return text;
}

TEST(text_stays_text_and_numbers_stay_numbers)
{
    static const char *const cases[][3] = {
        {"7", "3 + 4", ",crosssum,kind,0,45,1045,7,'3 + 4,1,2500,,,,,,,,,\r\n"},
        {"-2", "3 - 5", ",-2,'3 - 5,"},
        {"0", "-3 + 3", ",0,'-3 + 3,"},
        {"-7/4", "-7 / 4", ",'-7/4,'-7 / 4,"},
        {"1/2", "(1/4) * 2", ",'1/2,'(1/4) * 2,"},
        {"star, \"moon\"", "", ",\"star, \"\"moon\"\"\",,,,,,,,,,,,\r\n"},
        {"=1+1, a", "", ",\"'=1+1, a\",,,,,,,,,,,,\r\n"},
        {"@a", "", ",'@a,"},
        {"007", "", ",'007,"},
        {"\t=a\r\n\x1b\xff", "", ",'?=a????,"},
    };
    struct store *store = store_open(STATE_DIR, &(struct problems){0});
    for (size_t i = 0; i < sizeof(cases) / sizeof(*cases); i++)
        record(store, cases[i][0], cases[i][1]);
    store_close(store);
    const char *rest = printed(true, 0);
    for (size_t i = 0; rest && i < sizeof(cases) / sizeof(*cases); i++)
        if (!(rest = strstr(rest, cases[i][2])))
            fail_msg("%s is missing or out of order", cases[i][2]);
    assert_non_null(
        strstr(printed(false, 0), " -7/4 = -7 / 4; 2.5 s, 1 miss, 45 points, score 1,045\n"));
}

TEST(a_damaged_state_prints_nothing)
{
    struct store *store = store_open(STATE_DIR, &(struct problems){0});
    record(store, "7", "3 + 4");
    store_close(store);
    assert_int_equal(truncate(STATE_DB, 5000), 0);
    assert_string_equal(printed(true, 1), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(text_stays_text_and_numbers_stay_numbers),
        STORE_TEST(a_damaged_state_prints_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
