#include "unit.h"

#include <kioskade/base/ledger.h>
#include <kioskade/base/money.h>
#include <kioskade/base/problems.h>
#include <kioskade/base/text.h>

TEST(money_is_grouped_and_never_overflows)
{
    assert_string_equal(figure_money(0).text, "$0");
    assert_string_equal(figure_money(1000).text, "$1,000");
    assert_string_equal(figure_count(-100000).text, "-100,000");
    assert_string_equal(figure_money(MONEY_MAX).text, "$9,223,372,036,854,775,807");
    assert_true(money_add(MONEY_MAX - 1, 5) == MONEY_MAX);
    assert_true(money_times(MONEY_MAX / 2, 3) == MONEY_MAX);
}

TEST(text_is_cut_between_characters)
{
    char out[5];
    TEXT_COPY(out, "ab€");
    assert_string_equal(out, "ab");
    TEXT_FORMAT(out, "a%sz", "€");
    assert_string_equal(out, "a€");
}

TEST(the_nearest_word_is_suggested)
{
    const char *const keys[] = {"mode", "rotation", "card"};
    assert_string_equal(text_nearest("Rotatoin", keys, 3), "rotation");
}

TEST(a_change_that_overdraws_is_refused_whole)
{
    struct ledger ledger = {0};
    ledger_put(&ledger, "credits", NULL, 1);
    struct change change = {0};
    change_add(&change, "games", 1);
    change_add(&change, "credits", -1);
    assert_true(change_apply(&change, &ledger));
    assert_false(change_apply(&change, &ledger));
    assert_int_equal(ledger_number(&ledger, "games", -1), 1);
    assert_int_equal(ledger_number(&ledger, "credits", -1), 0);
    change_clear(&change);
    ledger_clear(&ledger);
}

TEST(warnings_cannot_crowd_out_an_error)
{
    struct problems problems = {0};
    for (uint32_t line = 1; line < 100; line++)
        problems_warning(&problems, "a.ini", line, "odd");
    problems_error(&problems, "a.ini", 100, "wrong");
    assert_string_equal(problems_first_error(&problems), "a.ini:100: wrong");
}

TEST(a_problem_is_printable_whatever_it_quotes)
{
    struct problems problems = {0};
    problems_error(&problems, "a\n.ini", 1, "no \"%s\" or %.2s", "\x1b[2J\x94\xc2\x9b€", "€");
    assert_string_equal(problems_first_error(&problems), "a?.ini:1: no \"?[2J???€\" or ??");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(money_is_grouped_and_never_overflows),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(the_nearest_word_is_suggested),
        cmocka_unit_test(a_change_that_overdraws_is_refused_whole),
        cmocka_unit_test(warnings_cannot_crowd_out_an_error),
        cmocka_unit_test(a_problem_is_printable_whatever_it_quotes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
