/* A line is read a reel at a time, with every run and fixed-order win tried at once. */
#include "pay.h"

_Static_assert(MACHINE_MAX_WINS <= 32 && MACHINE_MAX_SYMBOLS <= 32, "sets of them are 32 bits");
_Static_assert(sizeof(struct line_reading) == 32, "padding would spoil it as a key");

struct line_reading line_begin(const struct machine *machine)
{
    return (struct line_reading){.runs = machine->index.runs, .fixed = machine->index.fixed};
}

int64_t wilds_multiplier(const struct machine *machine, const uint8_t *cells, uint32_t standing_in)
{
    int64_t multiplier = 1;
    for (uint32_t seen = 0; standing_in; standing_in &= standing_in - 1) {
        uint8_t cell = cells[__builtin_ctz(standing_in)];
        if (!(machine->index.multipliers & symbol_bit(cell) & ~seen))
            continue;
        multiplier *= machine->symbols[cell].multiplier;
        seen |= machine->symbols[cell].multiplies_each ? 0 : symbol_bit(cell);
    }
    return multiplier;
}

static void keep_best(struct line_reading *reading, uint16_t prize, money pays)
{
    if (pays > reading->pays || (pays == reading->pays && prize < reading->prize)) {
        reading->pays = pays;
        reading->prize = prize;
    }
}

static void offer(const struct tariff *tariff, struct line_reading *reading, uint16_t prize,
                  int64_t multiplier)
{
    keep_best(reading, prize, money_times(prize_pays(tariff, prize), multiplier));
}

static void end_runs(const struct tariff *tariff, struct line_reading *reading, uint32_t runs,
                     size_t length)
{
    for (; length > 0 && runs; runs &= runs - 1) {
        size_t symbol = (size_t)__builtin_ctz(runs);
        if (tariff->machine->symbols[symbol].pays[length - 1] == 0)
            continue;
        uint32_t others = 0;
        for (size_t reel = 0; reel < length; reel++)
            others |= (uint32_t)(reading->cells[reel] != symbol) << reel;
        offer(tariff, reading, prize_of_symbol(symbol, length),
              wilds_multiplier(tariff->machine, reading->cells, others));
    }
}

/* The wins in which these two cannot both be `same`. */
static uint32_t telling_apart(const struct machine_index *index, uint8_t one, uint8_t other)
{
    if (one == other)
        return 0;
    bool is_bridged = (index->counts_for[one] & symbol_bit(other)) ||
                      (index->counts_for[other] & symbol_bit(one));
    return is_bridged ? ~index->with_wilds : UINT32_MAX;
}

void line_step(const struct tariff *tariff, struct line_reading *reading, size_t reel,
               uint8_t symbol)
{
    const struct machine_index *index = &tariff->machine->index;
    end_runs(tariff, reading, reading->runs & ~index->counts_for[symbol], reel);
    reading->runs &= index->counts_for[symbol];
    reading->fixed &= index->as_itself[reel][symbol] | index->as_stand_in[reel][symbol];
    for (size_t earlier = 0; earlier < reel && (reading->fixed & index->same[reel]); earlier++)
        reading->fixed &= ~(index->same[earlier] & index->same[reel] &
                            telling_apart(index, reading->cells[earlier], symbol));
    reading->cells[reel] = symbol;
    if (index->any_order)
        reading->hand[reel] = symbol;
}

void line_finish(const struct tariff *tariff, struct line_reading *reading)
{
    const struct machine *machine = tariff->machine;
    const struct machine_index *index = &machine->index;
    end_runs(tariff, reading, reading->runs, machine->reels);
    for (uint32_t wins = reading->fixed; wins; wins &= wins - 1) {
        int win = __builtin_ctz(wins);
        uint32_t standing_in = 0;
        for (size_t reel = 0; reel < machine->reels; reel++)
            standing_in |= (index->as_stand_in[reel][reading->cells[reel]] >> win & 1) << reel;
        offer(tariff, reading, (uint16_t)(FIRST_WIN_PRIZE + win),
              wilds_multiplier(machine, reading->cells, standing_in));
    }
    if (index->any_order) {
        struct hand_verdict verdict = judge_hand(tariff, reading->hand);
        keep_best(reading, verdict.prize, verdict.pays);
    }
}

void line_forget(const struct machine *machine, struct line_reading *reading, size_t reels)
{
    const struct machine_index *index = &machine->index;
    for (size_t reel = 0; reel < reels; reel++) {
        bool multiplies = (reading->runs | reading->fixed) &&
                          (index->multipliers & symbol_bit(reading->cells[reel]));
        bool is_compared = reels < machine->reels && (reading->fixed & index->same[reel]);
        if (!multiplies && !is_compared)
            reading->cells[reel] = NO_SYMBOL;
    }
    uint8_t *hand = reading->hand, newest = hand[reels - 1];
    for (size_t place = reels - 1; place > 0 && hand[place - 1] > newest; place--) {
        hand[place] = hand[place - 1];
        hand[place - 1] = newest;
    }
}
