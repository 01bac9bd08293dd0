#pragma once

#include <kioskade/base/money.h>

#include <kioskade/base/language.h>
#include <stddef.h>

enum { ODDS_MAX_WINS = 64 };

/* Every outcome of a slot machine, counted by the code that pays. */
struct odds_sheet {
    char title[TITLE_SIZE];
    money stake; /* what `pays` is won for */
    int64_t outcomes;
    size_t count;
    struct odds_win {
        char name[64];
        money pays;
        int64_t ways;
    } wins[ODDS_MAX_WINS];
};

/* The outcomes that pay anything. */
int64_t odds_hits(const struct odds_sheet *sheet);

/* These are per dollar staked. */
double odds_win_return(const struct odds_sheet *sheet, const struct odds_win *win);
double odds_return(const struct odds_sheet *sheet);
double odds_deviation(const struct odds_sheet *sheet);
