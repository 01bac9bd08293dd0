#include "statement.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <string.h>

struct statement statement_begin(struct rational first)
{
    return (struct statement){.sum = {0, 1}, .term = first};
}

void statement_extend(struct statement *statement, char sign, struct rational number)
{
    if (statement->fault != ARITHMETIC_OK)
        return;
    if (sign == '+' || sign == '-') {
        statement->fault = statement_value(statement, &statement->sum);
        statement->term = (struct rational){sign == '-' ? -number.num : number.num, number.den};
    } else {
        statement->fault = rational_apply(statement->term, sign, number, &statement->term);
    }
}

enum arithmetic statement_value(const struct statement *statement, struct rational *value)
{
    if (statement->fault != ARITHMETIC_OK)
        return statement->fault;
    return rational_apply(statement->sum, '+', statement->term, value);
}

static const char *past_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

char statement_take_sign(const char **text)
{
    static const struct {
        const char *spelling;
        char sign;
    } signs[] = {{"+", '+'}, {"-", '-'}, {"−", '-'}, {"–", '-'},
                 {"*", '*'}, {"×", '*'}, {"/", '/'}, {"÷", '/'}};
    const char *at = past_spaces(*text);
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (text_starts_with(at, signs[i].spelling)) {
            *text = at + strlen(signs[i].spelling);
            return signs[i].sign;
        }
    }
    return 0;
}

static enum arithmetic take_integer(const char **text, struct rational *value)
{
    char sign = statement_take_sign(text);
    const char *digits = past_spaces(*text);
    size_t count = strspn(digits, "0123456789");
    if (count == 0 || (sign && sign != '-'))
        return ARITHMETIC_MALFORMED;
    int64_t number = 0;
    for (size_t i = 0; i < count; i++)
        if (__builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, digits[i] - '0', &number))
            return ARITHMETIC_OVERFLOW;
    *text = past_spaces(digits + count);
    *value = (struct rational){sign ? -number : number, 1};
    return ARITHMETIC_OK;
}

static enum arithmetic parse(const char *text, const char *signs, size_t most_signs,
                             struct rational *value)
{
    struct rational number = {0, 1};
    enum arithmetic reading = take_integer(&text, &number);
    struct statement statement = statement_begin(number);
    for (size_t count = 0; reading == ARITHMETIC_OK && *text; count++) {
        char sign = statement_take_sign(&text);
        if (!sign || !strchr(signs, sign) || count == most_signs)
            return ARITHMETIC_MALFORMED;
        reading = take_integer(&text, &number);
        statement_extend(&statement, sign, number);
    }
    return reading == ARITHMETIC_OK ? statement_value(&statement, value) : reading;
}

enum arithmetic statement_parse(const char *text, struct rational *value)
{
    return parse(text, "+-*/", SIZE_MAX, value);
}

enum arithmetic statement_parse_number(const char *text, struct rational *value)
{
    return parse(text, "/", 1, value);
}
