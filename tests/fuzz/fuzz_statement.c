/* A value is in lowest terms and reads back as it is written; a number is also a statement. */
#include "fuzz.h"
#include "games/crosssum/statement.h"

#include <kioskade/base/memory.h>

#include <string.h>

static bool is_in_lowest_terms(struct rational value)
{
    int64_t a = llabs(value.num), b = value.den;
    while (b > 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return value.den > 0 && a == 1;
}

static void require_sound(enum arithmetic outcome, struct rational value)
{
    if (outcome != ARITHMETIC_OK) {
        REQUIRE(value.num == 0 && value.den == 0);
        return;
    }
    REQUIRE(is_in_lowest_terms(value));
    char text[RATIONAL_TEXT_SIZE];
    rational_format(value, text, sizeof(text));
    struct rational again;
    REQUIRE(statement_parse_number(text, &again) == ARITHMETIC_OK);
    REQUIRE(rational_equal(value, again));

    struct mixed mixed = rational_mixed(value);
    REQUIRE(mixed.is_negative == (value.num < 0));
    REQUIRE(mixed.whole * value.den + mixed.num == llabs(value.num));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = memory_zeroed(size + 1, 1);
    memcpy(text, bytes, size);
    struct rational value = {0, 0}, number = {0, 0};
    enum arithmetic as_statement = statement_parse(text, &value);
    enum arithmetic as_number = statement_parse_number(text, &number);
    require_sound(as_statement, value);
    require_sound(as_number, number);
    if (as_number == ARITHMETIC_OK)
        REQUIRE(as_statement == ARITHMETIC_OK && rational_equal(value, number));
    free(text);
    return 0;
}
