#include "rational.h"

#include <kioskade/base/text.h>

#include <inttypes.h>

static int64_t common_factor(int64_t a, int64_t b)
{
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return imaxabs(a);
}

enum arithmetic rational_make(int64_t num, int64_t den, struct rational *result)
{
    if (den == 0)
        return ARITHMETIC_UNDEFINED;
    /* Without this one value, every rational can be negated. */
    if (num == INT64_MIN || den == INT64_MIN)
        return ARITHMETIC_OVERFLOW;
    int64_t factor = den < 0 ? -common_factor(num, den) : common_factor(num, den);
    *result = (struct rational){num / factor, den / factor};
    return ARITHMETIC_OK;
}

static enum arithmetic add(struct rational a, struct rational b, struct rational *result)
{
    int64_t shared = common_factor(a.den, b.den);
    int64_t left = 0;
    int64_t right = 0;
    struct rational sum;
    if (__builtin_mul_overflow(a.num, b.den / shared, &left) ||
        __builtin_mul_overflow(b.num, a.den / shared, &right) ||
        __builtin_add_overflow(left, right, &sum.num) ||
        __builtin_mul_overflow(a.den, b.den / shared, &sum.den))
        return ARITHMETIC_OVERFLOW;
    return rational_make(sum.num, sum.den, result);
}

static enum arithmetic multiply(struct rational a, struct rational b, struct rational *result)
{
    int64_t down = common_factor(a.num, b.den);
    int64_t up = common_factor(b.num, a.den);
    struct rational product;
    if (__builtin_mul_overflow(a.num / down, b.num / up, &product.num) ||
        __builtin_mul_overflow(a.den / up, b.den / down, &product.den))
        return ARITHMETIC_OVERFLOW;
    return rational_make(product.num, product.den, result);
}

enum arithmetic rational_apply(struct rational a, char sign, struct rational b,
                               struct rational *result)
{
    switch (sign) {
    case '+':
        return add(a, b, result);
    case '-':
        return add(a, (struct rational){-b.num, b.den}, result);
    case '*':
        return multiply(a, b, result);
    case '/':
        return b.num == 0 ? ARITHMETIC_UNDEFINED
                          : multiply(a, (struct rational){b.den, b.num}, result);
    default:
        return ARITHMETIC_MALFORMED;
    }
}

bool rational_equal(struct rational a, struct rational b)
{
    return a.num == b.num && a.den == b.den;
}

struct mixed rational_mixed(struct rational value)
{
    int64_t size = imaxabs(value.num);
    return (struct mixed){value.num < 0, size / value.den, size % value.den, value.den};
}

void rational_format(struct rational value, char *out, size_t size)
{
    text_format(out, size, "%" PRId64, value.num);
    if (value.den != 1)
        text_append(out, size, "/%" PRId64, value.den);
}
