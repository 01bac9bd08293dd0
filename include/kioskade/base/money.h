#pragma once

#include <stdint.h>

/* Whole units of play money, never negative. */
typedef int64_t money;

#define MONEY_MAX INT64_MAX

/* Both stop at MONEY_MAX. */
money money_add(money a, money b);
money money_times(money a, int64_t factor);

struct figure {
    char text[96];
};

/* For commands and logs. The screen has its own, in language.h. */
struct figure figure_count(int64_t count); /* "1,000" */
struct figure figure_money(money amount);  /* "$1,000" */
