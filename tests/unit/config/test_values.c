#include "config_checks.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

static struct complaint why;

TEST(booleans_have_four_spellings)
{
    const char *const words[] = {"No", "YES", "off", "On", "FALSE", "true", "0", "1"};
    bool value = true;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        assert_true(value_boolean(words[i], &value, &why));
        assert_int_equal(value, i % 2);
    }
    assert_false(value_boolean("2", &value, &why));
    assert_string_equal(why.text, "\"2\" is not yes or no");
}

TEST(amounts_are_read_as_people_write_them)
{
    const char *const thousands[] = {"1000",  "$1000",     "1,000", "$ 1,000",
                                     "1 000", "$1,000.00", "+1000", "01000"};
    money amount = 0;
    for (size_t i = 0; i < COUNT_OF(thousands); i++) {
        amount = 0;
        assert_true(value_amount(thousands[i], 0, 1000, &amount, &why));
        assert_int_equal(amount, 1000);
    }
    assert_true(value_amount("$9,223,372,036,854,775,807", 0, MONEY_MAX, &amount, &why));
    assert_true(amount == MONEY_MAX);
}

TEST(doubtful_amounts_are_refused)
{
    const char *const texts[] = {"",
                                 "$",
                                 "1.000",
                                 "1,5",
                                 "1,00",
                                 "0,500",
                                 "1000,000",
                                 "1,000 000",
                                 "5.50",
                                 "-5",
                                 "5 6",
                                 "1e3",
                                 "0x10",
                                 "5,",
                                 "five",
                                 "9223372036854775808",
                                 "1,000,000,000,000,000,000,000,000,000,000,000,000"};
    money amount = 7;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (value_amount(texts[i], 0, MONEY_MAX, &amount, &why))
            fail_msg("accepted %s", texts[i]);
    assert_int_equal(amount, 7);
    assert_false(value_amount("1001", 1, 1000, &amount, &why));
    assert_string_equal(why.text, "\"1001\" is not a whole amount from $1 to $1,000");
}

TEST(integers_keep_to_their_limits)
{
    int64_t number = 0;
    assert_true(value_integer("-3", -3, 3, &number, &why));
    assert_true(number == -3);
    assert_false(value_integer("-4", -3, 3, &number, &why));
    assert_false(value_integer("4", -3, 3, &number, &why));
    assert_false(value_integer("$1", -3, 3, &number, &why));
}

TEST(a_wrong_keyword_gets_the_choices)
{
    const char *const keywords[] = {"one", "new-game", "three", NULL};
    size_t index = 0;
    assert_true(value_keyword("New_Game", keywords, &index, &why));
    assert_int_equal(index, 1);
    assert_false(value_keyword("new", keywords, &index, &why));
    assert_string_equal(why.text, "\"new\" is not one, new-game or three");
}

TEST(colors_have_six_digits)
{
    uint32_t rgb = 0;
    assert_true(value_color("#Ff8001", &rgb, &why));
    assert_int_equal(rgb, 0xff8001);
    const char *const texts[] = {"", "#", "#f00", "ff0000", "#ff00000", "#ff000g", "#ff0000 x"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_false(value_color(texts[i], &rgb, &why));
}

TEST(lists_split_at_commas)
{
    struct value_list list;
    assert_true(value_list("bell|bar ,\"black hole\",🍒, ", &list, &why));
    assert_int_equal(list.count, 3);
    assert_string_equal(list.items[0], "bell|bar");
    assert_string_equal(list.items[1], "black hole");
    assert_string_equal(list.items[2], "🍒");
    assert_true(value_list("", &list, &why));
    assert_int_equal(list.count, 0);
    assert_false(value_list("a,,b", &list, &why));
}

TEST(lists_keep_to_their_limits)
{
    struct value_list list;
    char text[512] = "";
    for (size_t i = 0; i < LIST_ITEM_LIMIT; i++)
        TEXT_APPEND(text, "a,");
    assert_true(value_list(text, &list, &why));
    TEXT_APPEND(text, "a");
    assert_false(value_list(text, &list, &why));
    TEXT_FORMAT(text, "%0*d", LIST_ITEM_SIZE, 0);
    assert_true(value_list(text + 1, &list, &why));
    assert_false(value_list(text, &list, &why));
    assert_contains(why.text, "0...\" is not a list of at most 64 items of at most 255 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(booleans_have_four_spellings),
        cmocka_unit_test(amounts_are_read_as_people_write_them),
        cmocka_unit_test(doubtful_amounts_are_refused),
        cmocka_unit_test(integers_keep_to_their_limits),
        cmocka_unit_test(a_wrong_keyword_gets_the_choices),
        cmocka_unit_test(colors_have_six_digits),
        cmocka_unit_test(lists_split_at_commas),
        cmocka_unit_test(lists_keep_to_their_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
