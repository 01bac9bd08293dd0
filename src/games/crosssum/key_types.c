#include "key_types.h"
#include "settings.h"
#include "statement.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

PARSER(parse_round)
{
    if (ini_names_equal(text, "none") || text_equal(text, "0")) {
        *(int32_t *)field = ROUND_NONE;
        return true;
    }
    return parse_statement_or_auto(setting, text, field, draft, why) ||
           value_refuse(why, text, "auto, none, or a number of targets from 1 to %d", ROUND_MAX);
}

FORMATTER(format_round)
{
    if (*(const int32_t *)field == ROUND_NONE)
        text_copy(out, size, "none");
    else
        format_statement_or_auto(setting, field, out, size);
}

/* Steps over "7", "-2" or "3/4". */
static bool take_number(const char **text, struct rational *value)
{
    const char *at = *text;
    bool is_negative = statement_take_sign(&at) == '-';
    at = is_negative ? at : *text;
    char word[32];
    size_t length = strspn(at, "0123456789/");
    TEXT_FORMAT(word, "%s%.*s", is_negative ? "-" : "", (int)length, at);
    *text = at + length;
    return length < 20 && statement_parse_number(word, value) == ARITHMETIC_OK;
}

/* Steps over the "to" or the dash of a range. "1 -2" is two numbers. */
static bool take_range_mark(const char **text)
{
    const char *at = *text + strspn(*text, " ");
    bool has_space = at != *text;
    if (text_starts_with(at, "to") || text_starts_with(at, ".."))
        at += 2;
    else if (statement_take_sign(&at) != '-' || (has_space && *at != ' '))
        return false;
    *text = at + strspn(at, " ");
    return true;
}

static bool add_number(struct number_list *list, struct rational value)
{
    for (int32_t i = 0; i < list->count; i++)
        if (list->all[i].num == value.num && list->all[i].den == value.den)
            return true;
    if (list->count == NUMBERS_LISTED)
        return false;
    list->all[list->count++] = (struct operand){(int32_t)value.num, (int32_t)value.den};
    return true;
}

static bool is_in_range(const struct setting *setting, struct rational value)
{
    return value.den <= DENOMINATOR_MAX && value.num >= setting->low * value.den &&
           value.num <= setting->high * value.den;
}

static bool read_numbers(const struct setting *setting, const char *text, struct number_list *list)
{
    static const char between[] = ",;& \"'";
    if (ini_names_equal(text, "none"))
        return true;
    for (text += strspn(text, between); *text; text += strspn(text, between)) {
        if (text_starts_with(text, "and ")) {
            text += strlen("and");
            continue;
        }
        struct rational from = {0, 1}, to = from;
        if (!take_number(&text, &from) || !is_in_range(setting, from))
            return false;
        if (!take_range_mark(&text))
            to = from;
        else if (!take_number(&text, &to) || !is_in_range(setting, to) || from.den * to.den != 1 ||
                 to.num < from.num)
            return false;
        for (; from.num <= to.num; from.num++)
            if (!add_number(list, from))
                return false;
    }
    return list->count > 0;
}

PARSER(parse_numbers)
{
    return read_numbers(setting, text, field) ||
           value_refuse(why, text, "none, or up to %d numbers from %d to %d, like 1 to 10, 20, 1/2",
                        NUMBERS_LISTED, (int)setting->low, (int)setting->high);
}

FORMATTER(format_numbers)
{
    const struct number_list *list = field;
    text_copy(out, size, list->count ? "" : "none");
    for (int32_t i = 0; i < list->count; i++) {
        char number[RATIONAL_TEXT_SIZE];
        rational_format((struct rational){list->all[i].num, list->all[i].den}, number,
                        sizeof(number));
        text_append(out, size, "%s%s", i ? ", " : "", number);
    }
}

PARSER(parse_tables)
{
    struct number_list list = {0};
    bool is_good = !strchr(text, '/') && read_numbers(setting, text, &list);
    for (int32_t i = 0; is_good && i < list.count; i++)
        *(uint32_t *)field |= UINT32_C(1) << list.all[i].num;
    return is_good || value_refuse(why, text, "none, or tables from 1 to %d, like 7, 8 or 2 to 5",
                                   (int)setting->high);
}

FORMATTER(format_tables)
{
    struct number_list list = {0};
    for (int32_t table = 1; table <= setting->high; table++)
        if (*(const uint32_t *)field >> table & 1)
            add_number(&list, (struct rational){table, 1});
    format_numbers(setting, &list, out, size);
}

const struct setting_type type_statement = {parse_statement, format_statement};
const struct setting_type type_statement_or_auto = {parse_statement_or_auto,
                                                    format_statement_or_auto};
const struct setting_type type_operators = {parse_operators, format_operators};
const struct setting_type type_round = {parse_round, format_round};
const struct setting_type type_numbers = {parse_numbers, format_numbers};
const struct setting_type type_tables = {parse_tables, format_tables};
