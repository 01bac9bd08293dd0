/* The values of `language`, `languages`, `signs` and `currency`. */
#include "draft.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <glib.h>
#include <string.h>

/* de_AT, de-AT and de_AT.UTF-8 all mean de. */
bool value_language(const char *text, char code[LANGUAGE_CODE_SIZE], struct complaint *why)
{
    g_autofree char *lower = g_ascii_strdown(text, (gssize)strcspn(text, "_-."));
    text_copy(code, LANGUAGE_CODE_SIZE, lower);
    bool is_code = *lower && strspn(lower, "abcdefghijklmnopqrstuvwxyz") == strlen(code) &&
                   text_equal(lower, code);
    return (is_code && language_load(code)) ||
           value_refuse(why, text, "one of these languages: %s", language_list().text);
}

PARSER(parse_language)
{
    return value_language(text, field, why);
}

FORMATTER(format_language)
{
    text_copy(out, size, field);
}

static bool add_language(struct language_codes *languages, const char *text, struct complaint *why)
{
    char code[LANGUAGE_CODE_SIZE] = "";
    if (!value_language(text, code, why))
        return false;
    for (size_t i = 0; i < languages->count; i++)
        if (text_equal(languages->codes[i], code))
            return true;
    if (languages->count == LANGUAGES_LIMIT)
        return value_refuse(why, text, "at most %d languages", LANGUAGES_LIMIT);
    text_copy(languages->codes[languages->count++], LANGUAGE_CODE_SIZE, code);
    return true;
}

PARSER(parse_languages)
{
    struct value_list list = {0};
    bool is_all = ini_names_equal(text, "all");
    if (!is_all && !ini_names_equal(text, "none") && !value_list(text, &list, why))
        return false;
    for (size_t i = 0; is_all ? language_code(i) != NULL : i < list.count; i++)
        if (!add_language(field, is_all ? language_code(i) : list.items[i], why))
            return false;
    return true;
}

FORMATTER(format_languages)
{
    const struct language_codes *languages = field;
    text_copy(out, size, languages->count ? "" : "none");
    for (size_t i = 0; i < languages->count; i++)
        text_append(out, size, "%s%s", i ? ", " : "", languages->codes[i]);
    if (text_equal(out, language_list().text))
        text_copy(out, size, "all");
}

/* Steps over any of the spellings, and copies the sign that it stands for. */
static bool take_sign(const char **text, const char *const (*spellings)[2], char sign[4])
{
    *text += strspn(*text, " ,");
    for (; (*spellings)[0]; spellings++) {
        if (text_starts_with(*text, (*spellings)[0])) {
            *text += strlen((*spellings)[0]);
            text_copy(sign, 4, (*spellings)[1]);
            return true;
        }
    }
    return false;
}

PARSER(parse_signs)
{
    static const char *const times[][2] = {{"×", "×"}, {"x", "×"}, {"X", "×"},
                                           {"*", "×"}, {"·", "·"}, {"⋅", "·"},
                                           {"•", "·"}, {".", "·"}, {NULL}};
    static const char *const over[][2] = {{"÷", "÷"}, {":", ":"}, {"/", "/"}, {NULL}};
    struct signs *signs = field;
    const char *rest = text;
    return ini_names_equal(text, "auto") ||
           (take_sign(&rest, times, signs->times) && take_sign(&rest, over, signs->over) &&
            !*rest) ||
           value_refuse(why, text, "auto, or × or · and then ÷, : or /, like ×, ÷");
}

FORMATTER(format_signs)
{
    const struct signs *signs = field;
    if (*signs->times)
        text_format(out, size, "%s, %s", signs->times, signs->over);
    else
        text_copy(out, size, "auto");
}

PARSER(parse_currency)
{
    struct currency *currency = field;
    struct value_list list;
    if (ini_names_equal(text, "none"))
        return true;
    if (value_list(text, &list, why) && list.count >= 1 && list.count <= 2) {
        const char *one = list.items[0], *many = list.items[list.count - 1];
        TEXT_COPY(currency->one, one);
        TEXT_COPY(currency->many, many);
        if (text_equal(currency->one, one) && text_equal(currency->many, many) &&
            !strpbrk(one, "0123456789\"") && !strpbrk(many, "0123456789\"") &&
            !ini_names_equal(many, "none"))
            return true;
    }
    return value_refuse(why, text,
                        "none, a sign like €, or a word for one and for many like point, points; "
                        "each has at most %d bytes, and no digit",
                        CURRENCY_SIZE - 1);
}

FORMATTER(format_currency)
{
    const struct currency *currency = field;
    if (text_equal(currency->one, currency->many))
        text_copy(out, size, *currency->many ? currency->many : "none");
    else
        text_format(out, size, "%s, %s", currency->one, currency->many);
}

const struct setting_type type_language = {parse_language, format_language};
const struct setting_type type_currency = {parse_currency, format_currency};
const struct setting_type type_languages = {parse_languages, format_languages};
const struct setting_type type_signs = {parse_signs, format_signs};
