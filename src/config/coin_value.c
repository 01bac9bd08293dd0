/* What a coin is worth. Only the number is understood; what stands round it is kept as written. */
#include "draft.h"
#include "ini_syntax.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WHOLE_DIGITS = 6, MOST_DECIMALS = 2 };

static const char digits[] = "0123456789";

static int32_t scale_of(const struct coin_value *value)
{
    return value->decimals == 2 ? 100 : value->decimals == 1 ? 10 : 1;
}

struct figure coin_value_of(const struct coin_value *value, int64_t coins)
{
    int64_t sum = money_times(coins, value->amount);
    struct figure figure;
    TEXT_FORMAT(figure.text, "%s%" PRId64, value->before, sum / scale_of(value));
    if (value->decimals > 0)
        TEXT_APPEND(figure.text, "%c%0*" PRId64, value->point, (int)value->decimals,
                    sum % scale_of(value));
    TEXT_APPEND(figure.text, "%s", value->after);
    return figure;
}

static bool read_value(const char *text, struct coin_value *value)
{
    size_t sign = strcspn(text, digits), whole = strspn(text + sign, digits);
    const char *rest = text + sign + whole;
    size_t decimals = *rest == '.' || *rest == ',' ? strspn(rest + 1, digits) : 0;
    const char *after = decimals > 0 ? rest + 1 + decimals : rest;
    /* In ".50" and "-1", the mark is no currency's sign. */
    bool has_stray_mark = sign > 0 && strchr(sign == 1 ? ".,-" : ",-", text[sign - 1]);
    if (whole == 0 || whole > MOST_WHOLE_DIGITS || decimals > MOST_DECIMALS || has_stray_mark ||
        sign >= CURRENCY_SIZE || strlen(after) >= CURRENCY_SIZE || strpbrk(after, digits) ||
        strchr(text, '"') || syntax_has_control_character(text))
        return false;
    memcpy(value->before, text, sign);
    TEXT_COPY(value->after, after);
    value->decimals = (int32_t)decimals;
    value->amount = (int32_t)strtol(text + sign, NULL, 10) * scale_of(value);
    if (decimals > 0) {
        value->point = *rest;
        value->amount += (int32_t)strtol(rest + 1, NULL, 10);
    }
    return value->amount > 0;
}

PARSER(parse_coin_value)
{
    return ini_names_equal(text, "none") || read_value(text, field) ||
           value_refuse(why, text, "one sum above zero, like €0.50, 0,50 € or 20p; or none");
}

FORMATTER(format_coin_value)
{
    const struct coin_value *value = field;
    text_copy(out, size, value->amount ? coin_value_of(value, 1).text : "none");
}

const struct setting_type type_coin_value = {parse_coin_value, format_coin_value};
