#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Always in lowest terms, with a positive denominator. */
struct rational {
    int64_t num, den;
};

/* How a number is shown: -7/4 is minus 1 and 3/4. A whole number has num 0. */
struct mixed {
    bool is_negative;
    int64_t whole, num, den;
};

enum arithmetic {
    ARITHMETIC_OK,
    ARITHMETIC_MALFORMED,
    ARITHMETIC_UNDEFINED, /* a division by zero */
    ARITHMETIC_OVERFLOW,
};

/* Whatever returns an enum arithmetic leaves its result alone unless all is well. */
enum arithmetic rational_make(int64_t num, int64_t den, struct rational *result);

/* The sign is one of + - * / */
enum arithmetic rational_apply(struct rational a, char sign, struct rational b,
                               struct rational *result);

bool rational_equal(struct rational a, struct rational b);
struct mixed rational_mixed(struct rational value);

enum { RATIONAL_TEXT_SIZE = 48 };

/* "3", "-7/4" */
void rational_format(struct rational value, char *out, size_t size);
