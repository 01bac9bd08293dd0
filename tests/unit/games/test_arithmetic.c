#include "crosssum_fixture.h"
#include "games/crosssum/solver.h"

#include <kioskade/base/memory.h>

#include <inttypes.h>
#include <stdlib.h>

static void format_mixed(struct rational value, char *out, size_t size)
{
    struct mixed mixed = rational_mixed(value);
    text_copy(out, size, mixed.is_negative ? "-" : "");
    if (mixed.whole || !mixed.num)
        text_append(out, size, "%" PRId64 "%s", mixed.whole, mixed.num ? " " : "");
    if (mixed.num)
        text_append(out, size, "%" PRId64 "/%" PRId64, mixed.num, mixed.den);
}

static void check_value(const char *kind, const char *input, const char *expected)
{
    static const char *const faults[] = {"", "REJECT", "UNDEFINED", "OVERFLOW"};
    struct rational value = {0, 1};
    enum arithmetic reading = text_equal(kind, "expr") ? statement_parse(input, &value)
                                                       : statement_parse_number(input, &value);
    char text[64];
    TEXT_COPY(text, faults[reading]);
    if (reading == ARITHMETIC_OK)
        (text_equal(kind, "mixed") ? format_mixed : rational_format)(value, text, sizeof(text));
    if (!text_equal(text, expected))
        fail_msg("%s [%s] is %s, not %s", kind, input, text, expected);
}

static void check_targets(const char *cells, const char *range, const char *expected)
{
    struct grid grid = grid_from(cells);
    struct answers answers;
    solver_list_easiest(&grid, &answers);
    char *dots = NULL;
    long low = strtol(range, &dots, 10);
    long high = strtol(dots + 2, NULL, 10);
    char text[256] = "";
    for (long value = low; value <= high; value++)
        for (size_t i = 0; i < answers.count; i++)
            if (rational_equal(answers.items[i].value, (struct rational){value, 1}))
                TEXT_APPEND(text, "%s%ld", *text ? "," : "", value);
    assert_string_equal(*text ? text : "NONE", expected);
}

TEST(the_original_games_cases_pass)
{
    char line[1024];
    const char *root = getenv("KIOSKADE_SOURCE");
    TEXT_FORMAT(line, "%s/../shared/data/crosssum-cases.tsv", root ? root : ".");
    FILE *file = fopen(line, "re");
    if (!file) {
        print_message("skipped: there is no %s\n", line);
        skip();
        return;
    }
    int count = 0;
    while (fgets(line, sizeof(line), file)) {
        if (*line == '#' || !strchr(line, '['))
            continue;
        char *rest = line;
        const char *kind = strsep(&rest, "\t");
        char *input = strsep(&rest, "\t") + 1;
        input[strlen(input) - 1] = '\0';
        const char *argument = strsep(&rest, "\t");
        const char *expected = strsep(&rest, "\r\n");
        if (text_equal(kind, "targets"))
            check_targets(input, argument, expected);
        else
            check_value(kind, input, expected);
        count++;
    }
    fclose(file);
    print_message("%d cases\n", count);
    assert_true(count > 0);
}

TEST(statements_are_exact_and_whole)
{
    static const char *const cases[][3] = {
        {"expr", "2 + 3 × 4 − 10 ÷ 4", "23/2"},
        {"expr", "8 / 4 / 2", "1"},
        {"expr", "9 - 4 - 3", "2"},
        {"expr", "1/3 + 1/6", "1/2"},
        {"expr", "7 - -2 * -3", "1"},
        {"expr", "12 +", "REJECT"},
        {"expr", "1 2", "REJECT"},
        {"expr", "--2", "REJECT"},
        {"expr", "1.5", "REJECT"},
        {"expr", "4 + 7/0 * 0", "UNDEFINED"},
        {"expr", "7/0 +", "REJECT"},
        {"expr", "9223372036854775807", "9223372036854775807"},
        {"expr", "9223372036854775808", "OVERFLOW"},
        {"expr", "9223372036854775807 + 1", "OVERFLOW"},
        {"expr", "-9223372036854775807 - 1", "OVERFLOW"},
        {"expr", "4294967296 * 4294967296", "OVERFLOW"},
        {"expr", "1/4294967296 + 1/4294967297", "OVERFLOW"},
        {"expr", "9223372036854775807 / 2 * 2", "9223372036854775807"},
        {"rational", "14/-8", "-7/4"},
        {"rational", "0/-8", "0"},
        {"rational", "8/4/2", "REJECT"},
        {"rational", "8*2", "REJECT"},
        {"mixed", "-7/4", "-1 3/4"},
        {"mixed", "-3/4", "-3/4"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_value(cases[i][0], cases[i][1], cases[i][2]);
}

static const char sample[] = "5 - 3 * 2|- 4 + 0 /|6 / 1/2 + -3|+ 7 / 0 -|12 + 1 * 9";

static void check_run(struct run run, const char *expected)
{
    struct grid grid = grid_from(sample);
    char text[128] = "no run";
    char number[RATIONAL_TEXT_SIZE] = "nothing";
    struct rational value;
    if (grid_trim_run(&grid, &run)) {
        grid_format_run(&grid, run, text, sizeof(text));
        if (grid_evaluate(&grid, run, &value))
            rational_format(value, number, sizeof(number));
        TEXT_APPEND(text, " = %s", number);
    }
    assert_string_equal(text, expected);
}

TEST(runs_are_read_in_the_order_chosen)
{
    check_run((struct run){{0, 0}, {0, 2}}, "5 - 3 = 2");
    check_run((struct run){{0, 2}, {0, 0}}, "3 - 5 = -2");
    check_run((struct run){{0, 0}, {0, 3}}, "5 - 3 = 2");
    check_run((struct run){{0, 0}, {0, 4}}, "5 - 3 * 2 = -1");
    check_run((struct run){{0, 1}, {0, 4}}, "-3 * 2 = -6");
    check_run((struct run){{2, 0}, {2, 4}}, "6 / (1/2) + (-3) = 9");
    check_run((struct run){{3, 4}, {0, 4}}, "-(-3) / 2 = 3/2");
    check_run((struct run){{3, 1}, {3, 3}}, "7 / 0 = nothing");
}

TEST(what_is_no_run_is_refused)
{
    static const struct run runs[] = {
        {{4, 0}, {4, 1}}, /* 12 + */
        {{4, 0}, {4, 0}}, {{0, 1}, {0, 2}}, {{0, 1}, {0, 3}},  {{4, 1}, {4, 4}},
        {{0, 0}, {2, 2}}, {{0, 0}, {0, 6}}, {{-2, 0}, {0, 0}}, {{0, 0}, {INT32_MIN, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        check_run(runs[i], "no run");
}

TEST(the_solver_lists_every_run)
{
    struct grid grid = {.size = GRID_MAX};
    for (int32_t i = 0; i < GRID_MAX * GRID_MAX; i++)
        grid.cells[i / GRID_MAX][i % GRID_MAX] = (struct cell){i % 2 ? '-' : 0, {1, 1}};
    struct answers answers;
    solver_list(&grid, &answers);
    /* Each way, a line of five numbers has 10 runs and 6 signed; a line of four has 6 and 6. */
    assert_int_equal(answers.count, 4 * (5 * 16 + 4 * 12));
    check_targets("1 + 2|+ 9 -|4 * 3", "-20..20", "-1,1,3,5,12");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_original_games_cases_pass),
        cmocka_unit_test(statements_are_exact_and_whole),
        cmocka_unit_test(runs_are_read_in_the_order_chosen),
        cmocka_unit_test(what_is_no_run_is_refused),
        cmocka_unit_test(the_solver_lists_every_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
