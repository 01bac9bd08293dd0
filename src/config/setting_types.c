#include "setting_types.h"
#include "ini_syntax.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <inttypes.h>
#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

PARSER(parse_boolean)
{
    return value_boolean(text, field, why);
}

FORMATTER(format_boolean)
{
    text_copy(out, size, *(const bool *)field ? "yes" : "no");
}

PARSER(parse_integer)
{
    int64_t number = 0;
    bool good = value_integer(text, setting->low, setting->high, &number, why);
    *(int32_t *)field = (int32_t)number;
    return good;
}

FORMATTER(format_integer)
{
    text_format(out, size, "%" PRId32, *(const int32_t *)field);
}

PARSER(parse_amount)
{
    return value_amount(text, setting->low, setting->high, field, why);
}

PARSER(parse_pay)
{
    *(money *)field = PAY_AUTO;
    if (ini_names_equal(text, "auto") || parse_amount(setting, text, field, draft, why))
        return true;
    TEXT_APPEND(why->text, ", or auto");
    return false;
}

FORMATTER(format_amount)
{
    text_format(out, size, "%" PRId64, *(const money *)field);
}

_Static_assert(sizeof(enum rotation) == sizeof(unsigned), "keywords are stored as unsigned");

PARSER(parse_keyword)
{
    size_t index = 0;
    bool good = value_keyword(text, setting->keywords, &index, why);
    *(unsigned *)field = (unsigned)index;
    return good;
}

PARSER(parse_switch)
{
    bool is_on = false;
    if (value_boolean(text, &is_on, why))
        text = is_on ? "on" : "off";
    why->text[0] = '\0';
    return parse_keyword(setting, text, field, draft, why);
}

FORMATTER(format_keyword)
{
    text_copy(out, size, setting->keywords[*(const unsigned *)field]);
}

/* Double quotes are kept out so that any stored text can be printed between a pair of them. */
static bool append_item(const struct setting *setting, char *field, const char *item,
                        struct complaint *why)
{
    const char *comma = *field ? ", " : "";
    if (strchr(item, '"') || syntax_has_control_character(item))
        return value_refuse(why, item, "plain text; put double quotes only around a whole value");
    if (strlen(field) + strlen(comma) + strlen(item) >= setting->size) {
        TEXT_FORMAT(why->text, "the value is too long; the limit is %zu bytes", setting->size - 1);
        return false;
    }
    text_append(field, setting->size, "%s%s", comma, item);
    return true;
}

PARSER(parse_keywords)
{
    struct value_list list;
    size_t chosen[LIST_ITEM_LIMIT] = {0};
    if (!value_list(text, &list, why))
        return false;
    if (list.count == 0)
        return value_keyword("", setting->keywords, chosen, why);
    for (size_t i = 0; i < list.count; i++) {
        if (!value_keyword(list.items[i], setting->keywords, &chosen[i], why))
            return false;
        const char *keyword = setting->keywords[chosen[i]];
        for (size_t j = 0; j < i; j++) {
            if (chosen[j] == chosen[i]) {
                TEXT_FORMAT(why->text, "%s is listed twice; keep one", keyword);
                return false;
            }
        }
        if (!append_item(setting, field, keyword, why))
            return false;
    }
    return true;
}

PARSER(parse_text)
{
    return *text ? append_item(setting, field, text, why) : value_refuse(why, text, "a name");
}

PARSER(parse_name)
{
    return ini_names_equal(text, "auto") || append_item(setting, field, text, why);
}

FORMATTER(format_name)
{
    text_copy(out, size, *(const char *)field ? field : "auto");
}

static bool list_or_none(const char *text, struct value_list *list, struct complaint *why)
{
    if (!value_list(text, list, why))
        return false;
    if (list->count == 1 && ini_names_equal(list->items[0], "none"))
        list->count = 0;
    return true;
}

PARSER(parse_names)
{
    struct value_list list;
    if (!list_or_none(text, &list, why))
        return false;
    for (size_t i = 0; i < list.count; i++)
        if (!append_item(setting, field, list.items[i], why))
            return false;
    return true;
}

FORMATTER(format_names)
{
    text_copy(out, size, *(const char *)field ? field : "none");
}

/* The kernel's spelling of an input device's LED; NULL if the name is not one. */
static const char *led_named(const char *name)
{
    for (unsigned code = 0; code <= LED_CHARGING; code++)
        if (ini_names_equal(name, libevdev_event_code_get_name(EV_LED, code)))
            return libevdev_event_code_get_name(EV_LED, code);
    return NULL;
}

PARSER(parse_lamps)
{
    struct value_list list;
    if (!list_or_none(text, &list, why))
        return false;
    for (size_t i = 0; i < list.count; i++) {
        const char *name = list.items[i];
        const char *led = led_named(name);
        if (!led && (text_starts_with(name, "LED_") || name[0] == '.' || strpbrk(name, "/,")))
            return value_refuse(why, name,
                                "a lamp: give an LED like LED_NUML, LED_CAPSL or LED_SCROLLL, or a "
                                "name from /sys/class/leds without the folder");
        if (!append_item(setting, field, led ? led : name, why))
            return false;
    }
    return true;
}

/* These two step over what they read and the spaces after it. */
static bool take_word(const char **text, const char *word)
{
    if (strncasecmp(*text, word, strlen(word)) != 0)
        return false;
    *text += strlen(word);
    *text += strspn(*text, " ");
    return true;
}

static bool take_number(const char **text, int64_t low, int64_t high, int32_t *result)
{
    char *end = NULL;
    long number = strtol(*text, &end, 10);
    if (number < low || number > high)
        return false;
    *result = (int32_t)number;
    *text = end + strspn(end, " ");
    return true;
}

PARSER(parse_mode)
{
    enum { FASTEST_HZ = 500 };
    if (ini_names_equal(text, "auto"))
        return true;
    struct display_mode *mode = field;
    const char *at = text;
    bool good = take_number(&at, setting->low, setting->high, &mode->w) &&
                (take_word(&at, "x") || take_word(&at, "×")) &&
                take_number(&at, setting->low, setting->high, &mode->h);
    if (good && take_word(&at, "@")) {
        good = take_number(&at, 1, FASTEST_HZ, &mode->hz);
        take_word(&at, "Hz");
    }
    return (good && *at == '\0') ||
           value_refuse(why, text,
                        "auto or a mode like 1920x1080 or 1920x1080@60, in whole numbers, with "
                        "sides from %" PRId64 " to %" PRId64 " and at most %d Hz",
                        setting->low, setting->high, FASTEST_HZ);
}

FORMATTER(format_mode)
{
    const struct display_mode *mode = field;
    if (mode->w == 0)
        text_copy(out, size, "auto");
    else
        text_format(out, size, "%" PRId32 "x%" PRId32, mode->w, mode->h);
    if (mode->hz != 0)
        text_append(out, size, "@%" PRId32, mode->hz);
}

const struct setting_type type_boolean = {parse_boolean, format_boolean};
const struct setting_type type_integer = {parse_integer, format_integer};
const struct setting_type type_amount = {parse_amount, format_amount};
const struct setting_type type_pay = {parse_pay, format_amount};
const struct setting_type type_keyword = {parse_keyword, format_keyword};
const struct setting_type type_keywords = {parse_keywords, format_names};
const struct setting_type type_switch = {parse_switch, format_keyword};
const struct setting_type type_text = {parse_text, format_name};
const struct setting_type type_name = {parse_name, format_name};
const struct setting_type type_names = {parse_names, format_names};
const struct setting_type type_lamps = {parse_lamps, format_names};
const struct setting_type type_mode = {parse_mode, format_mode};
