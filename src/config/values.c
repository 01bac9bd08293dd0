#include "ini_syntax.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>
#include <kioskade/config/values.h>

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

bool value_refuse(struct complaint *why, const char *text, const char *expected, ...)
{
    char shown[64];
    TEXT_COPY(shown, text);
    if (*text == '\0')
        TEXT_COPY(why->text, "the value is missing; it should be ");
    else
        TEXT_FORMAT(why->text, "\"%s%s\" is not ", shown, text_equal(shown, text) ? "" : "...");
    size_t used = strlen(why->text);
    va_list arguments;
    va_start(arguments, expected);
    text_vformat(why->text + used, sizeof(why->text) - used, expected, arguments);
    va_end(arguments);
    return false;
}

bool value_boolean(const char *text, bool *result, struct complaint *why)
{
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    size_t index = 0;
    if (!value_keyword(text, words, &index, why))
        return value_refuse(why, text, "yes or no");
    *result = index % 2 == 1;
    return true;
}

static bool read_number(const char *text, int64_t low, int64_t high, int64_t *result)
{
    char plain[32] = "";
    if (*text == '-' || *text == '+')
        TEXT_COPY(plain, *text++ == '-' ? "-" : "");
    size_t run = strspn(text, DIGITS);
    if (run == 0 || run > 20)
        return false;
    bool may_be_grouped = run <= 3 && *text != '0';
    TEXT_APPEND(plain, "%.*s", (int)run, text);
    text += run;
    char separator = *text;
    while (may_be_grouped && (separator == ',' || separator == ' ') && *text == separator &&
           strspn(text + 1, DIGITS) == 3) {
        TEXT_APPEND(plain, "%.3s", text + 1);
        text += 4;
    }
    bool whole = *text == '\0' || text_equal(text, ".0") || text_equal(text, ".00");
    return whole && text_to_integer(plain, low, high, result);
}

bool value_integer(const char *text, int64_t low, int64_t high, int64_t *result,
                   struct complaint *why)
{
    return read_number(text, low, high, result) ||
           value_refuse(why, text, "a whole number from %s to %s", figure_count(low).text,
                        figure_count(high).text);
}

static bool is_currency_sign(const char *character)
{
    return character &&
           g_unichar_type(g_utf8_get_char_validated(character, -1)) == G_UNICODE_CURRENCY_SYMBOL;
}

bool value_amount(const char *text, money low, money high, money *result, struct complaint *why)
{
    g_autofree char *copy = g_strdup(text);
    char *number = copy, *last = g_utf8_find_prev_char(copy, copy + strlen(copy));
    if (is_currency_sign(number))
        number = g_utf8_next_char(number);
    else if (is_currency_sign(last))
        *last = '\0';
    return read_number(g_strstrip(number), low, high, result) ||
           value_refuse(why, text, "a whole amount from %s to %s", figure_money(low).text,
                        figure_money(high).text);
}

bool value_keyword(const char *text, const char *const *keywords, size_t *result,
                   struct complaint *why)
{
    char choices[sizeof(why->text)] = "";
    for (size_t i = 0; keywords[i]; i++) {
        if (ini_names_equal(text, keywords[i])) {
            *result = i;
            return true;
        }
        TEXT_APPEND(choices, "%s%s", i == 0 ? "" : keywords[i + 1] ? ", " : " or ", keywords[i]);
    }
    return value_refuse(why, text, "%s", choices);
}

bool value_color(const char *text, uint32_t *result, struct complaint *why)
{
    if (text[0] != '#' || strspn(text + 1, DIGITS "abcdefABCDEF") != 6 || text[7] != '\0')
        return value_refuse(why, text, "a colour written as #rrggbb, like #ff8000");
    *result = (uint32_t)strtoul(text + 1, NULL, 16);
    return true;
}

/* Quotes left on an item would come off the next time it was printed and read. */
static char *unquote_fully(char *item)
{
    for (char *inner = syntax_unquote(item); inner != item; inner = syntax_unquote(item))
        item = inner;
    return item;
}

static bool split(char *rest, const char *text, struct value_list *list, struct complaint *why)
{
    while (rest && *syntax_trim(rest)) {
        char *item = syntax_trim(strsep(&rest, ","));
        if (strlen(item) < LIST_ITEM_SIZE)
            item = unquote_fully(item);
        if (*item == '\0')
            return value_refuse(why, text, "a list with something before each comma");
        if (list->count == LIST_ITEM_LIMIT || strlen(item) >= LIST_ITEM_SIZE)
            return value_refuse(why, text, "a list of at most %d items of at most %d bytes",
                                LIST_ITEM_LIMIT, LIST_ITEM_SIZE - 1);
        text_copy(list->items[list->count++], LIST_ITEM_SIZE, item);
    }
    return true;
}

bool value_list(const char *text, struct value_list *result, struct complaint *why)
{
    struct value_list list = {0};
    char *copy = memory_copy_text(text);
    bool good = split(copy, text, &list, why);
    free(copy);
    if (good)
        *result = list;
    return good;
}
