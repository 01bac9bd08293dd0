#pragma once

#include <kioskade/base/money.h>
#include <kioskade/base/random.h>

#include <stddef.h>

/* The rules that every slot machine shares: a purse, a bet, a grid of symbols, and free spins. */

enum { SLOT_MAX_REELS = 6, SLOT_MAX_ROWS = 5, SLOT_MAX_BETS = 8, SLOT_MAX_WINS = 104 };
enum { SLOT_NAME_SIZE = 48, SLOT_WIN_NAME_SIZE = 64 };

struct slot_line {
    uint16_t symbols[SLOT_MAX_REELS];
};

struct slot_grid {
    struct slot_line rows[SLOT_MAX_ROWS]; /* from the top */
    uint16_t stops[SLOT_MAX_REELS];       /* the top row's place on each strip, if there are any */
};

/* A cell's bit in a set of them. */
static inline uint32_t slot_cell_bit(size_t reel, size_t row)
{
    return UINT32_C(1) << (row * SLOT_MAX_REELS + reel);
}

/* What a grid is paid by. */
struct slot_terms {
    money bet, stake;
    int32_t multiplier;
    bool is_free;
};

/* All that a spin comes to. */
struct slot_outcome {
    struct slot_grid grid;
    money pays;
    int64_t free_spins;
    size_t win_count;
    struct slot_win {
        money pays;
        uint32_t cells;
        uint16_t prize;    /* the machine's own number for it */
        int16_t line;      /* from 0; -1 if it is on none */
    } wins[SLOT_MAX_WINS]; /* best first */
};

/* One machine. The functions are given `machine`. */
struct slot_rules {
    const char *id; /* in the ledger and the history */
    size_t reels, rows;
    uint16_t symbol_count;
    money start_balance;
    bool opens_empty; /* in coin play, the first game is not free either */
    struct slot_grid start_grid;
    size_t bet_count;
    money bets[SLOT_MAX_BETS]; /* rising */
    int64_t cost;              /* a stake is the bet times this */
    int32_t free_spin_multiplier;

    const void *machine;
    struct slot_grid (*draw)(const void *machine, struct random *random);
    /* What a reel shows above or below the grid; rows count from its top. It never pays. */
    uint16_t (*beside)(const void *machine, const struct slot_grid *grid, size_t reel, int64_t row,
                       struct random *random);
    /* Fills in the outcome from its grid, and from nothing else. */
    void (*judge)(const void *machine, struct slot_terms terms, struct slot_outcome *outcome);
    /* As the odds sheet has it. */
    void (*win_name)(const void *machine, uint16_t prize, char name[SLOT_WIN_NAME_SIZE]);
    bool (*is_top_prize)(const void *machine, uint16_t prize);
    void (*name)(const void *machine, uint16_t symbol, char name[SLOT_NAME_SIZE]);
    /* Whether the grid's stops show its symbols. NULL: there are no strips. */
    bool (*fits_strips)(const void *machine, const struct slot_grid *grid);
    bool (*ends_cheat)(const void *machine, const struct slot_grid *grid); /* NULL: no Cheat */
};

/* Free spins. They keep the terms that they were won on, whatever becomes of the machine's file. A
 * finished round stays until the next play. */
struct slot_round {
    int64_t left, played;
    money won;
    struct slot_terms terms;
};

struct slot_state {
    money balance, bet;
    money win, stake; /* the last payout, and the stake it was reckoned on */
    money best;       /* the highest balance of this game, less what was added */
    money added;      /* to the start balance, by top-ups */
    struct slot_round round;
    bool has_cheated;
    bool has_played; /* else the grid is only the opening display */
    struct slot_outcome outcome;
};

struct slot_state slot_new_game(const struct slot_rules *rules);

/* A machine that nobody has played. */
struct slot_state slot_unplayed(const struct slot_rules *rules);

struct slot_terms slot_paid_terms(const struct slot_rules *rules, money bet);

bool slot_can_spin(const struct slot_rules *rules, const struct slot_state *state);

/* Whether even the smallest bet is out of reach, and no free spin is owed. */
bool slot_is_broke(const struct slot_rules *rules, const struct slot_state *state);

/* Plays a free spin if one is owed, and else takes the stake. Without that, nothing happens. */
void slot_spin(const struct slot_rules *rules, struct slot_state *state, struct random *random);

money slot_next_bet(const struct slot_rules *rules, money bet);
/* The highest that the balance covers, or else the lowest. */
money slot_max_bet(const struct slot_rules *rules, money balance);

enum { CHEAT_DRAWS_KEPT = 28, CHEAT_DRAW_LIMIT = 1000000 };

/* Evenly spaced draws from one Cheat, ending with its last. */
struct cheat_trail {
    size_t count;
    struct cheat_draw {
        uint32_t number;
        struct slot_grid grid;
    } draws[CHEAT_DRAWS_KEPT + 1];
};

/* Draws until the rules are content, and pays that at the current bet, for no stake and no free
 * spins. False, with the state as it was, if that takes more than CHEAT_DRAW_LIMIT draws. */
bool slot_cheat(const struct slot_rules *rules, struct slot_state *state, struct random *random,
                struct cheat_trail *trail);

/* How much is made of a win. A return no larger than the stake gets nothing. */
enum tier { TIER_NONE, TIER_SMALL, TIER_NICE, TIER_BIG, TIER_TOP, TIER_COUNT };

enum tier slot_tier(const struct slot_rules *rules, const struct slot_state *state);
