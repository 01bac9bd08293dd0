#include "draft.h"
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

const char *const switch_words[] = {"auto", "on", "off", NULL};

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
static bool append_item(char *field, size_t size, const char *item, struct complaint *why)
{
    const char *comma = *field ? ", " : "";
    if (strchr(item, '"') || syntax_has_control_character(item))
        return value_refuse(why, item,
                            "plain text; put double quotes only around a whole value. Inside one, "
                            "write “ and ”; and rename a listed file that has a comma");
    if (strlen(field) + strlen(comma) + strlen(item) >= size) {
        TEXT_FORMAT(why->text, "the value is too long; the limit is %zu bytes", size - 1);
        return false;
    }
    text_append(field, size, "%s%s", comma, item);
    return true;
}

PARSER(parse_games)
{
    struct game_names *games = field;
    struct value_list list;
    if (!value_list(text, &list, why))
        return false;
    if (list.count == 0)
        return value_refuse(why, "", "one or more of %s, or names of machines",
                            setting->default_text);
    if (list.count > GAMES_LIMIT) {
        TEXT_FORMAT(why->text, "there are %zu, and the limit is %d; take some out", list.count,
                    GAMES_LIMIT);
        return false;
    }
    for (; games->count < list.count; games->count++) {
        const char *name = list.items[games->count];
        for (const char *const *built_in = setting->keywords; *built_in; built_in++)
            name = ini_names_equal(name, *built_in) ? *built_in : name;
        if (settings_offer(&draft->settings, name)) {
            TEXT_FORMAT(why->text, "%s is listed twice; keep one", name);
            return false;
        }
        if (!append_item(games->names[games->count], GAME_NAME_SIZE, name, why))
            return false;
    }
    return true;
}

FORMATTER(format_games)
{
    const struct game_names *games = field;
    text_copy(out, size, "");
    for (size_t i = 0; i < games->count; i++)
        text_append(out, size, "%s%s", i ? ", " : "", games->names[i]);
}

PARSER(parse_text)
{
    return *text ? append_item(field, setting->size, text, why) : value_refuse(why, text, "a name");
}

PARSER(parse_name)
{
    return ini_names_equal(text, "auto") || append_item(field, setting->size, text, why);
}

FORMATTER(format_name)
{
    text_copy(out, size, *(const char *)field ? field : "auto");
}

PARSER(parse_optional)
{
    return ini_names_equal(text, "none") || append_item(field, setting->size, text, why);
}

PARSER(parse_color)
{
    if (ini_names_equal(text, "auto"))
        return true;
    bool good = value_color(text, field, why);
    *(uint32_t *)field |= 0xff000000;
    return good;
}

FORMATTER(format_color)
{
    if (*(const uint32_t *)field)
        text_format(out, size, "#%06" PRIx32, *(const uint32_t *)field & 0xffffff);
    else
        text_copy(out, size, "auto");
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
        if (!append_item(field, setting->size, list.items[i], why))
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
        if (!append_item(field, setting->size, led ? led : name, why))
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

PARSER(parse_aspect)
{
    enum { WIDEST = 8 };
    struct size *aspect = field;
    if (ini_names_equal(text, "auto"))
        return true;
    if (ini_names_equal(text, "square")) {
        *aspect = ASPECT_SQUARE;
        return true;
    }
    const char *at = text;
    bool good = take_number(&at, setting->low, setting->high, &aspect->w) &&
                (take_word(&at, ":") || take_word(&at, "/") || take_word(&at, "x")) &&
                take_number(&at, setting->low, setting->high, &aspect->h) && *at == '\0';
    return (good && aspect->w <= WIDEST * aspect->h && aspect->h <= WIDEST * aspect->w) ||
           value_refuse(
               why, text,
               "auto, square, or the screen's width and height in whole numbers, like 4:3, "
               "from 1:%d to %d:1",
               WIDEST, WIDEST);
}

FORMATTER(format_aspect)
{
    const struct size *aspect = field;
    if (aspect->w > 0)
        text_format(out, size, "%" PRId32 ":%" PRId32, aspect->w, aspect->h);
    else
        text_copy(out, size, aspect->w == 0 ? "auto" : "square");
}

const struct setting_type type_aspect = {parse_aspect, format_aspect};
const struct setting_type type_boolean = {parse_boolean, format_boolean};
const struct setting_type type_integer = {parse_integer, format_integer};
const struct setting_type type_amount = {parse_amount, format_amount};
const struct setting_type type_keyword = {parse_keyword, format_keyword};
const struct setting_type type_games = {parse_games, format_games};
const struct setting_type type_switch = {parse_switch, format_keyword};
const struct setting_type type_text = {parse_text, format_name};
const struct setting_type type_name = {parse_name, format_name};
const struct setting_type type_optional = {parse_optional, format_names};
const struct setting_type type_color = {parse_color, format_color};
const struct setting_type type_names = {parse_names, format_names};
const struct setting_type type_lamps = {parse_lamps, format_names};
const struct setting_type type_mode = {parse_mode, format_mode};
