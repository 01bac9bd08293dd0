#include "settings.h"
#include "statement.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>
#include <kioskade/config/setting_types.h>

#include <inttypes.h>
#include <string.h>

static size_t find_facts(const struct crosssum_settings *settings, int32_t largest,
                         struct fact facts[TARGETS_MIN])
{
    bool is_taken[CROSSSUM_TARGET_MAX + 1] = {false};
    size_t count = 0;
    for (int32_t left = settings->smallest_number; left <= largest; left++) {
        for (int32_t right = settings->smallest_number; right <= left; right++) {
            struct rational value;
            if (rational_apply((struct rational){left, 1}, settings->operators[0],
                               (struct rational){right, 1}, &value) != ARITHMETIC_OK ||
                value.den != 1 || value.num > settings->largest_target || is_taken[value.num])
                continue;
            is_taken[value.num] = true;
            facts[count++] = (struct fact){left, right};
            if (count == TARGETS_MIN)
                return count;
        }
    }
    return count;
}

int32_t crosssum_first_largest(const struct crosssum_settings *settings)
{
    if (settings->first_largest_number != 0)
        return settings->first_largest_number;
    /* Five numbers, or as many more as division needs to come out whole. */
    struct fact facts[TARGETS_MIN];
    int32_t largest = settings->smallest_number + 4;
    while (largest < settings->largest_number && find_facts(settings, largest, facts) < TARGETS_MIN)
        largest++;
    return largest < settings->largest_number ? largest : settings->largest_number;
}

size_t crosssum_find_facts(const struct crosssum_settings *settings, struct fact facts[TARGETS_MIN])
{
    return find_facts(settings, crosssum_first_largest(settings), facts);
}

static bool in_order(const char *low_key, int32_t low, const char *high_key, int32_t high,
                     struct complaint *why)
{
    if (low > high)
        TEXT_FORMAT(why->text,
                    "%s (%" PRId32 ") is above %s (%" PRId32 "); lower the one or raise the other",
                    low_key, low, high_key, high);
    return low <= high;
}

bool crosssum_settings_check(const struct crosssum_settings *settings, struct complaint *why)
{
    int32_t smallest = settings->smallest_number;
    int32_t first = crosssum_first_largest(settings);
    if (!in_order("smallest_number", smallest, "largest_number", settings->largest_number, why) ||
        !in_order("smallest_number", smallest, "first_largest_number", first, why) ||
        !in_order("first_largest_number", first, "largest_number", settings->largest_number, why))
        return false;
    struct fact facts[TARGETS_MIN];
    size_t count = find_facts(settings, first, facts);
    if (count < TARGETS_MIN)
        TEXT_FORMAT(why->text,
                    "CrossSum has no playable first grid: it needs %d different whole targets up "
                    "to %" PRId32 ", and %c on two numbers from %" PRId32 " to %" PRId32
                    " makes %zu; widen the numbers, raise largest_target or change operators",
                    TARGETS_MIN, settings->largest_target, settings->operators[0], smallest, first,
                    count);
    return count == TARGETS_MIN;
}

/* A whole number, which may be written as a statement like 12 × 12. */
PARSER(parse_statement)
{
    const char *dash = text + strspn(text, "0123456789 ");
    if (dash != text && statement_take_sign(&dash) == '-' && !dash[strspn(dash, "0123456789 ")])
        return value_refuse(why, text,
                            "one number, and looks like a range; each end has its own key");
    struct rational value = {0, 1};
    enum arithmetic reading = ARITHMETIC_OK;
    if (!value_integer(text, setting->low, setting->high, &value.num, why))
        reading = statement_parse(text, &value);
    why->text[0] = '\0';
    if (reading == ARITHMETIC_OK && value.den == 1 && value.num >= setting->low &&
        value.num <= setting->high) {
        *(int32_t *)field = (int32_t)value.num;
        return true;
    }
    return value_refuse(
        why, text, "%sa whole number from %" PRId64 " to %" PRId64 ", written like 12 or 3 * 4",
        reading == ARITHMETIC_UNDEFINED ? "defined, as it divides by zero; use " : "", setting->low,
        setting->high);
}

PARSER(parse_statement_or_auto)
{
    if (ini_names_equal(text, "auto") || parse_statement(setting, text, field, draft, why))
        return true;
    TEXT_APPEND(why->text, ", or auto");
    return false;
}

FORMATTER(format_statement)
{
    type_integer.format(setting, field, out, size);
}

FORMATTER(format_statement_or_auto)
{
    if (*(const int32_t *)field == 0)
        text_copy(out, size, "auto");
    else
        format_statement(setting, field, out, size);
}

/* Steps over an operator's sign or name. 0 if there is neither. */
static char take_operator(const char **text)
{
    static const char *const names[][4] = {
        {"add", "addition", "plus", "sum"},
        {"subtract", "subtraction", "minus", "difference"},
        {"multiply", "multiplication", "times", "x"},
        {"divide", "division", "over", ":"},
    };
    char word[32];
    size_t length = strcspn(*text, ", \t\"'+-*/");
    TEXT_FORMAT(word, "%.*s", (int)length, *text);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (size_t j = 0; j < COUNT_OF(names[i]); j++) {
            if (ini_names_equal(word, names[i][j])) {
                *text += length;
                return CROSSSUM_SIGNS[i];
            }
        }
    }
    return statement_take_sign(text);
}

PARSER(parse_operators)
{
    static const char between[] = ", \t\"'";
    char listed[sizeof(CROSSSUM_SIGNS)] = "";
    const char *at = text + strspn(text, between);
    do {
        char sign = take_operator(&at);
        if (!sign)
            return value_refuse(why, text, "a list of one or more of +, -, * and /");
        if (strchr(listed, sign)) {
            TEXT_FORMAT(why->text, "%c is listed twice; keep one", sign);
            return false;
        }
        TEXT_APPEND(listed, "%c", sign);
        at += strspn(at, between);
    } while (*at);
    for (const char *sign = CROSSSUM_SIGNS; *sign; sign++)
        if (strchr(listed, *sign))
            text_append(field, setting->size, "%c", *sign);
    return true;
}

FORMATTER(format_operators)
{
    text_copy(out, size, "");
    for (const char *sign = field; *sign; sign++)
        text_append(out, size, "%s%c", *out ? ", " : "", *sign);
}

static const struct setting_type type_statement = {parse_statement, format_statement};
static const struct setting_type type_statement_or_auto = {parse_statement_or_auto,
                                                           format_statement_or_auto};
static const struct setting_type type_operators = {parse_operators, format_operators};

static const char *const grid_limits[] = {"5", "7", "9", NULL};

#define FIELD(kind, member) SETTING_FIELD(struct crosssum_settings, kind, member)

static const struct setting keys[] = {
    {"operators", "+, -, *, /",
     "The operators in use. A game starts with the easiest and brings in the rest.",
     FIELD(operators, operators)},
    {"smallest_number", "1", "The smallest whole number in a grid, before any minus sign.",
     FIELD(statement, smallest_number), .high = CROSSSUM_NUMBER_MAX},
    {"first_largest_number", "auto",
     "The largest number at stage 1. auto is usually 4 more than the smallest.",
     FIELD(statement_or_auto, first_largest_number), .low = 1, .high = CROSSSUM_NUMBER_MAX},
    {"largest_number", "30", "The largest number that later stages grow to.",
     FIELD(statement, largest_number), .low = 1, .high = CROSSSUM_NUMBER_MAX},
    {"largest_target", "144", "No target is larger, nor any step on the way to it.",
     FIELD(statement, largest_target), .low = 1, .high = CROSSSUM_TARGET_MAX},
    {"negatives", "yes",
     "no keeps negative targets and cells out. They need - among the operators.",
     FIELD(boolean, negatives)},
    {"fractions", "yes",
     "no keeps fractional targets and cells out. They need / among the operators.",
     FIELD(boolean, fractions)},
    {"largest_grid", "9", "The most cells along a side: 5, 7 or 9.", FIELD(keyword, largest_grid),
     .keywords = grid_limits},
    {"start_stage", "1", "The stage at which a game begins.", FIELD(statement, start_stage),
     .low = 1, .high = 40},
    {"practice", "no", "yes takes the clock away. Practice enters no score table.",
     FIELD(boolean, practice)},
    {0},
};

static void check(const struct settings *settings, struct problems *problems)
{
    struct complaint why;
    if (!crosssum_settings_check(settings_of(settings, &crosssum_section), &why))
        problems_error(
            problems, settings_file(settings),
            settings_line(
                settings, crosssum_section.name,
                "operators smallest_number first_largest_number largest_number largest_target"),
            "%s", why.text);
}

const struct section crosssum_section = {"crosssum", .keys = keys,
                                         .size = sizeof(struct crosssum_settings), .check = check};
