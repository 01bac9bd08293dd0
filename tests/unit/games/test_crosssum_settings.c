#include "config_checks.h"
#include "games/crosssum/settings.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

TEST(values_are_read_as_a_teacher_would_write_them)
{
    static const char *const cases[][3] = {
        {"operators", "÷ × +", "+, *, /"},
        {"operators", "+-", "+, -"},
        {"operators", "Addition, minus, x,", "+, -, *"},
        {"operators", "\"+\", \"−\"", "+, -"},
        {"largest_target", "12 × 12 + 1", "145"},
        {"largest_target", "1,000", "1000"},
        {"largest_number", "40/2", "20"},
        {"first_largest_number", "AUTO", "auto"},
        {"largest_grid", "7", "7"},
        {"tables", "8, 7", "7, 8"},
        {"round", "None", "none"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char ini[128];
        TEXT_FORMAT(ini, "[crosssum]\n%s = %s\n", cases[i][0], cases[i][1]);
        struct settings settings = loaded(ini);
        assert_setting(&settings, "crosssum", cases[i][0], cases[i][2]);
    }
}

TEST(bad_values_are_refused_with_line_and_reason)
{
    assert_refused("[crosssum]\nlargest_number = 12 +", "k.ini:2: largest_number: \"12 +\" is not");
    assert_refused("[crosssum]\nlargest_number = 1/0", "divides by zero");
    assert_refused("[crosssum]\nlargest_number = 7/2", "a whole number from 1 to 100");
    assert_refused("[crosssum]\nlargest_number = 99999999999999999999", "from 1 to 100");
    assert_refused("[crosssum]\nsmallest_number = -3", "from 0 to 100");
    assert_refused("[crosssum]\nsmallest_number = 10-2", "looks like a range");
    assert_refused("[crosssum]\noperators =", "one or more of +, -, * and /");
    assert_refused("[crosssum]\noperators = +, ^", "one or more of +, -, * and /");
    assert_refused("[crosssum]\noperators = x, *", "* is listed twice");
    assert_refused("[crosssum]\nlargest_grid = 6", "k.ini:2: largest_grid");
}

TEST(settings_with_no_playable_grid_are_refused)
{
    assert_refused("[crosssum]\nsmallest_number = 40\npractice = yes",
                   "k.ini:2: smallest_number (40) is above largest_number (30)");
    assert_refused("[crosssum]\nfirst_largest_number = 31", "is above largest_number (30)");
    assert_refused("[crosssum]\nlargest_number = 1",
                   "k.ini:2: CrossSum has no playable first grid");
    assert_refused("[crosssum]\nlargest_target = 3", "makes 2;");
    assert_refused("[crosssum]\noperators = /\nsmallest_number = 11", "k.ini:3: CrossSum has no");
}

TEST(a_bad_drill_or_lesson_is_refused_with_its_line)
{
    assert_refused("[crosssum]\ntables = 7, 13", "k.ini:2: tables");
    assert_refused("[crosssum]\ntables = 7\noperators = +", "tables need * or /");
    assert_refused("[crosssum]\nnumbers = 1 to 40", "the limit is 400");
    assert_refused("[lesson Sevens]\ntable = 7", "k.ini:2:");
    assert_refused("[lesson Sevens]\ntables = 7\nlargest_target = 5", "fewer than two");
}

TEST(auto_widens_the_first_numbers_until_division_works)
{
    struct settings settings = loaded("[crosssum]\noperators = /\nsmallest_number = 4");
    assert_int_equal(crosssum_first_largest(settings_of(&settings, &crosssum_section)), 12);
}

TEST(one_changed_key_cannot_make_the_game_unplayable)
{
    struct settings settings = loaded("");
    struct complaint why;
    assert_false(settings_set(
        &settings, schema_find(catalogue_schema(), "crosssum", "largest_target"), "2", &why));
    assert_contains(why.text, "no playable first grid");
    assert_setting(&settings, "crosssum", "largest_target", "144");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_as_a_teacher_would_write_them),
        cmocka_unit_test(bad_values_are_refused_with_line_and_reason),
        cmocka_unit_test(settings_with_no_playable_grid_are_refused),
        cmocka_unit_test(a_bad_drill_or_lesson_is_refused_with_its_line),
        cmocka_unit_test(auto_widens_the_first_numbers_until_division_works),
        cmocka_unit_test(one_changed_key_cannot_make_the_game_unplayable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
