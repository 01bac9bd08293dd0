#pragma once

#include <kioskade/base/money.h>
#include <kioskade/base/random.h>

#include <stddef.h>

/* The rules that every slot machine shares: a purse, a bet and a row of symbols. */

enum { SLOT_MAX_REELS = 5, SLOT_MAX_BETS = 8, SLOT_NAME_SIZE = 48 };

struct slot_line {
    uint16_t symbols[SLOT_MAX_REELS];
};

/* One machine. The functions are given `machine`. */
struct slot_rules {
    const char *id; /* in the ledger and the history */
    size_t reels;
    uint16_t symbol_count;
    money start_balance;
    bool opens_empty; /* in coin play, the first game is not free either */
    struct slot_line start_line;
    size_t bet_count;
    money bets[SLOT_MAX_BETS]; /* rising */

    const void *machine;
    uint16_t (*draw)(const void *machine, size_t reel, struct random *random);
    money (*pays)(const void *machine, const struct slot_line *line, money bet);
    /* Of a line that pays, as the odds sheet has it. */
    const char *(*win_name)(const void *machine, const struct slot_line *line);
    void (*name)(const void *machine, uint16_t symbol, char name[SLOT_NAME_SIZE]);
    bool (*ends_cheat)(const void *machine, const struct slot_line *line); /* NULL: no Cheat */
};

struct slot_state {
    money balance, bet;
    money win, stake; /* the last payout, and the bet it was reckoned on */
    money best;       /* the highest balance of this game */
    struct slot_line line;
    bool has_cheated;
    bool has_played; /* else the line is only the opening display */
};

struct slot_state slot_new_game(const struct slot_rules *rules);

/* A machine that nobody has played. */
struct slot_state slot_unplayed(const struct slot_rules *rules);

bool slot_can_spin(const struct slot_state *state);

/* Whether even the smallest bet is out of reach. */
bool slot_is_broke(const struct slot_rules *rules, const struct slot_state *state);

struct slot_line slot_draw(const struct slot_rules *rules, struct random *random);

/* Takes the bet, draws and pays. Without the money, nothing happens. */
struct slot_state slot_spin(const struct slot_rules *rules, struct slot_state state,
                            struct random *random);

money slot_next_bet(const struct slot_rules *rules, money bet);

enum { CHEAT_DRAWS_KEPT = 28, CHEAT_DRAW_LIMIT = 1000000 };

/* Evenly spaced draws from one Cheat, ending with its last. */
struct cheat_trail {
    size_t count;
    struct cheat_draw {
        uint32_t number;
        struct slot_line line;
    } draws[CHEAT_DRAWS_KEPT + 1];
};

/* Draws until the rules are content, and pays that at the current bet, for no stake. False, with
 * the state as it was, if that takes more than CHEAT_DRAW_LIMIT draws. */
bool slot_cheat(const struct slot_rules *rules, struct slot_state *state, struct random *random,
                struct cheat_trail *trail);

enum { SLOT_CELEBRATIONS = 5 };

/* 0 for a return no larger than the stake, rising to SLOT_CELEBRATIONS - 1. */
int32_t slot_celebration(money win, money stake);
