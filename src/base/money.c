#include <kioskade/base/money.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <string.h>

money money_add(money a, money b)
{
    money sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? MONEY_MAX : sum;
}

money money_times(money a, int64_t factor)
{
    money product = 0;
    return __builtin_mul_overflow(a, factor, &product) ? MONEY_MAX : product;
}

struct figure figure_count(int64_t count)
{
    char digits[24];
    TEXT_FORMAT(digits, "%" PRId64, count);
    struct figure figure = {{0}};
    size_t length = strlen(digits);
    size_t used = 0;
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && digits[i - 1] != '-' && (length - i) % 3 == 0)
            figure.text[used++] = ',';
        figure.text[used++] = digits[i];
    }
    return figure;
}

struct figure figure_money(money amount)
{
    struct figure figure;
    TEXT_FORMAT(figure.text, "$%s", figure_count(amount).text);
    return figure;
}
