#pragma once

#include <kioskade/base/language.h>
#include <kioskade/config/settings.h>
#include <kioskade/kit/gifts.h>

enum { ODDS_MAX_WINS = 384, ODDS_MAX_BETS = 8, ODDS_LONGEST_GAME = 10000 };

/* With a margin of 0 it is exact. Otherwise it is that close, 19 times in 20. */
struct estimate {
    double value, margin;
};

/* A slot machine's odds at one bet, worked out by the code that pays. */
struct odds_sheet {
    char title[TITLE_SIZE];
    money bet, stake;
    int64_t outcomes;
    int32_t lines; /* a line's win has its ways and probability on each; 0 where ways pay */
    size_t count;
    struct odds_win {
        char name[64];
        money pays; /* before any multiplier */
        int64_t ways;
        double probability;
        long double paid; /* in all the outcomes together, on all lines, with multipliers */
        bool is_scatter;
        size_t gift; /* if the sheet has any */
    } wins[ODDS_MAX_WINS];
    struct odds_free_spins {
        double chance, awarded; /* that a spin gives any; and how many it gives on average */
        int32_t multiplier;
        bool retriggers;
    } free_spins;
    size_t bet_count; /* 0 unless the return depends on the bet */
    struct odds_bet {
        money bet;
        double returned;
    } bets[ODDS_MAX_BETS];

    /* With any of these, the sheet is for the stock in hand, and there is no money in it. */
    size_t gift_count;
    struct odds_gift {
        char name[GIFT_NAME_SIZE];
        double probability;
        int64_t left, left_today, per_day;
        double visitors; /* that it should last, with no daily limit; INFINITY if it always will */
    } gifts[GIFTS_LIMIT];
    double visitors; /* until every one that can run out has; INFINITY if none can */

    /* The rest is the spread, which takes longer. */
    int64_t hits;
    struct estimate hit_rate, deviation;
    int64_t simulated;               /* how many spins; 0 if all were counted */
    money start_balance, game_stake; /* that stake is a multiple of the sheet's */
    int64_t typical_game;            /* the median of paid spins, up to ODDS_LONGEST_GAME */
};

struct odds_question {
    const struct settings *settings;
    money bet;       /* 0: the machine's usual */
    bool is_hurried; /* only the return is wanted, and not if that takes over a second */
    /* Called before the spread is begun. NULL if the spread is not wanted. */
    void (*on_return)(const struct odds_sheet *sheet);
    const struct ledger *ledger; /* for the stock in hand; NULL if it is all there */
    int64_t time;
};

/* These are for each dollar staked. */
struct odds_parts {
    double lines, scatters, free_spins;
};

struct odds_parts odds_parts(const struct odds_sheet *sheet);
double odds_return(const struct odds_sheet *sheet);

/* Of the whole return, with what it pays in free spins. */
double odds_share(const struct odds_sheet *sheet, const struct odds_win *win);
/* The mean number of free spins, once they have begun. */
double odds_round_length(const struct odds_sheet *sheet);

/* One thing that a whole spin may come to. */
struct odds_payout {
    money pays;
    int64_t free_spins;
    double chance;
};

/* In stakes, of a paid spin together with the free spins that it leads to. */
double odds_deviation(const struct odds_sheet *sheet, const struct odds_payout *payouts,
                      size_t count);
/* Fills in the hit rate, the deviation and the typical game. */
void odds_add_spread(struct odds_sheet *sheet, const struct odds_payout *payouts, size_t count);
