#include "unit.h"

#include <kioskade/base/language.h>
#include <kioskade/base/memory.h>

#include <errno.h>
#include <string.h>

#define SPACE "\u00a0"

static const struct notation dollars = {.currency = {"$", "$"}};

TEST(figures_follow_the_language)
{
    static const struct {
        const char *code, *sign;
        money amount;
        const char *shown;
    } cases[] = {
        {"en", "$", 999, "$999"},
        {"en", "£", MONEY_MAX, "£9,223,372,036,854,775,807"},
        {"de", "€", 1234567, "1.234.567" SPACE "€"},
        {"es", "€", 1000, "1000" SPACE "€"},
        {"es", "€", 10000, "10.000" SPACE "€"},
        {"fr", "€", 1000, "1" SPACE "000" SPACE "€"},
        {"pt", "R$", 1000, "R$" SPACE "1.000"},
        {"hi", "₹", 12345678, "₹1,23,45,678"},
        {"ja", "¥", 0, "¥0"},
        {"en", "kr", 5, "5" SPACE "kr"},
        {"de", "", 1000, "1.000"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct currency currency = {0};
        memcpy(currency.many, cases[i].sign, strlen(cases[i].sign));
        language_choose(cases[i].code, &(struct notation){.currency = currency});
        assert_string_equal(shown_money(cases[i].amount).text, cases[i].shown);
    }
    assert_string_equal(shown_percent(10126.0 / 10648).text, "95,10" SPACE "%");
    assert_string_equal(shown_count(-100000).text, "-100.000");
    assert_string_equal(shown_seconds(250).text, "0,25");
    assert_string_equal(shown_seconds(1005).text, "1,005");
    assert_string_equal(figure_money(1000).text, "$1,000");
}

TEST(a_word_has_a_singular)
{
    language_choose("en", &(struct notation){.currency = {"point", "points"}});
    assert_string_equal(shown_money(1).text, "1" SPACE "point");
    assert_string_equal(shown_money(0).text, "0" SPACE "points");
}

TEST(a_catalogue_is_used_with_no_locale_and_only_for_the_screen)
{
    assert_true(language_load("pseudo"));
    assert_false(language_load("xx"));
    language_choose("pseudo", &dollars);
    assert_string_equal(tr("SPIN"), "«SPÍN»");
    assert_string_equal(tr(""), "");
    assert_string_equal(tr("An operator's own"), "An operator's own");
    assert_null(strstr(tr_count("%s CREDIT", "%s CREDITS", 1), "S"));
    assert_non_null(strstr(tr_count("%s CREDIT", "%s CREDITS", (INT64_C(1) << 32) + 1), "S"));
    assert_string_equal(strerror(ENOENT), "No such file or directory");
    language_choose("en", &dollars);
    assert_string_equal(tr("SPIN"), "SPIN");
    assert_string_equal(tr(TR_SENSE("meter", "Quit")), "Quit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_follow_the_language),
        cmocka_unit_test(a_word_has_a_singular),
        cmocka_unit_test(a_catalogue_is_used_with_no_locale_and_only_for_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
