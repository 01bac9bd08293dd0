/* The values of `language` and `currency`. */
#include "draft.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <glib.h>
#include <string.h>

/* de_AT, de-AT and de_AT.UTF-8 all mean de. */
PARSER(parse_language)
{
    g_autofree char *code = g_ascii_strdown(text, (gssize)strcspn(text, "_-."));
    text_copy(field, setting->size, code);
    bool is_code = *code && strspn(code, "abcdefghijklmnopqrstuvwxyz") == strlen(field);
    return (is_code && language_load(field)) ||
           value_refuse(why, text, "one of these languages: %s", language_list().text);
}

FORMATTER(format_language)
{
    text_copy(out, size, field);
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
