#pragma once

#include "../machine.h"

/* How a machine pays. A spin and the odds are both worked out by what is here. */

/* Fills the machine's index from its symbols and its sorted wins. */
void machine_make_index(struct machine *machine);

/* A prize is a [win], or a symbol at one of its levels. Of two that pay alike, the lower is paid.
 */
enum { PRIZE_NONE, FIRST_WIN_PRIZE, FIRST_SYMBOL_PRIZE = FIRST_WIN_PRIZE + MACHINE_MAX_WINS };
enum { PRIZE_COUNT = FIRST_SYMBOL_PRIZE + MACHINE_MAX_SYMBOLS * MACHINE_MAX_CELLS };

static inline uint16_t prize_of_symbol(size_t symbol, size_t level)
{
    return (uint16_t)(FIRST_SYMBOL_PRIZE + symbol * MACHINE_MAX_CELLS + level - 1);
}

/* NO_SYMBOL for a [win]. */
static inline uint16_t prize_symbol(uint16_t prize)
{
    if (prize < FIRST_SYMBOL_PRIZE)
        return NO_SYMBOL;
    return (uint16_t)((prize - FIRST_SYMBOL_PRIZE) / MACHINE_MAX_CELLS);
}

static inline size_t prize_level(uint16_t prize)
{
    return (size_t)(prize - FIRST_SYMBOL_PRIZE) % MACHINE_MAX_CELLS + 1;
}

/* The best any-order wins of the hands seen lately, at one bet. Zeroed, it is empty. */
enum { HAND_MEMO_BITS = 17 };
struct hand_memo {
    struct hand_verdict {
        uint64_t key;
        money pays;
        uint16_t prize;
    } verdicts[1 << HAND_MEMO_BITS];
};

/* A machine at one bet. */
struct tariff {
    const struct machine *machine;
    money bet, stake;
    money wins[MACHINE_MAX_WINS];
    struct hand_memo *memo; /* for those who judge millions of lines; else NULL */
};

struct tariff tariff_at(const struct machine *machine, money bet, money stake);
/* With a memo if that would help. Free it. */
struct tariff tariff_for_counting(const struct machine *machine, money bet);
/* Before any multiplier. */
money prize_pays(const struct tariff *tariff, uint16_t prize);
int32_t prize_free_spins(const struct machine *machine, uint16_t prize);
bool prize_is_scatter(const struct machine *machine, uint16_t prize);
void prize_name(const struct machine *machine, uint16_t prize, char name[SLOT_WIN_NAME_SIZE]);
/* All that give anything: the wins, and then each symbol's from its highest. Returns how many. */
size_t prize_list(const struct machine *machine, uint16_t prizes[PRIZE_COUNT]);
/* For so many of that scatter on the grid. */
uint16_t scatter_prize(const struct machine *machine, size_t symbol, size_t count);

/* A line, as far as it has been read from the left. It has no padding, so that it can be a key. */
struct line_reading {
    money pays;           /* the best so far */
    uint32_t runs, fixed; /* the symbols, and the fixed-order wins, that may yet pay */
    uint8_t cells[SLOT_MAX_REELS];
    uint8_t hand[SLOT_MAX_REELS]; /* the same, in any order, if there are such wins */
    uint32_t prize;
};

struct line_reading line_begin(const struct machine *machine);
void line_step(const struct tariff *tariff, struct line_reading *reading, size_t reel,
               uint8_t symbol);
/* After the last reel. */
void line_finish(const struct tariff *tariff, struct line_reading *reading);
/* Blanks what can no longer matter after so many reels, so that lines that must end alike are
 * equal. */
void line_forget(const struct machine *machine, struct line_reading *reading, size_t reels);

/* Whether no later reel can change it. */
static inline bool line_is_settled(const struct machine *machine,
                                   const struct line_reading *reading)
{
    return !(reading->runs | reading->fixed | machine->index.any_order);
}

/* any_order.c: the best of those wins that a whole line makes. */
struct hand_verdict judge_hand(const struct tariff *tariff, const uint8_t *hand);
/* Of the wilds in these cells, which stand in for other symbols. */
int64_t wilds_multiplier(const struct machine *machine, const uint8_t *cells, uint32_t standing_in);

/* One symbol's ways so far: how many there are for each set of the once-only wilds, with the other
 * multipliers counted in. Begin with 1 in the first. Being linear, it takes mean counts too. */
enum { WAYS_TALLY_SIZE = 1 << MACHINE_MAX_WILDS };
void ways_step(const struct machine *machine, size_t symbol, double *tally,
               const double counts[MACHINE_MAX_SYMBOLS]);
/* What its prize is multiplied by. */
double ways_worth(const struct machine *machine, const double *tally);

void machine_judge(const struct machine *machine, struct slot_terms terms,
                   struct slot_outcome *outcome);
/* The same for a paid spin; but the wins of lines have no cells, which take most of the time. */
void tariff_judge_quickly(const struct tariff *tariff, struct slot_outcome *outcome);
