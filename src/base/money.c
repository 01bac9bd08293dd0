#include <kioskade/base/money.h>
#include <kioskade/base/text.h>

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

struct figure figure_money(money amount)
{
    struct figure figure;
    TEXT_FORMAT(figure.text, "$%s", figure_count(amount).text);
    return figure;
}
