/* Every line is visited once and counts for the product of its weights. Any-order matching is the
 * dear part, so its answer is kept for each hand: a line's symbols without their order. */
#include "machine_match.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>

_Static_assert((int)MACHINE_MAX_WINS <= (int)ODDS_MAX_WINS, "every win needs a row");

struct census {
    const struct machine *machine;
    /* Summed over a sorted hand, by place and symbol, these number all hands without gaps. */
    uint32_t ranks[SLOT_MAX_REELS][MACHINE_MAX_SYMBOLS + 1];
    uint8_t *hands; /* one more than each hand's best any-order win; 0 until it is known */
    int64_t ways[MACHINE_MAX_WINS + 1];
};

/* The combinatorial number system. Returns how many hands there are. */
static size_t number_hands(struct census *census)
{
    for (size_t place = 0; place < SLOT_MAX_REELS; place++)
        for (size_t symbol = 1; symbol <= MACHINE_MAX_SYMBOLS; symbol++)
            census->ranks[place][symbol] =
                census->ranks[place][symbol - 1] + (place ? census->ranks[place - 1][symbol] : 1);
    return census->ranks[census->machine->reels - 1][census->machine->symbol_count];
}

/* Adds a symbol to a sorted hand of `count`, and returns the new hand's number. */
static uint32_t hand_add(const struct census *census, uint16_t hand[SLOT_MAX_REELS], size_t count,
                         uint16_t symbol)
{
    hand[count] = symbol;
    for (size_t place = count; place > 0 && hand[place - 1] > symbol; place--) {
        hand[place] = hand[place - 1];
        hand[place - 1] = symbol;
    }
    uint32_t number = 0;
    for (size_t place = 0; place <= count; place++)
        number += census->ranks[place][hand[place]];
    return number;
}

/* Counts the lines that begin as this one does, with each symbol in turn on the last reel. */
static void count_endings(struct census *census, struct slot_line line)
{
    const struct machine *machine = census->machine;
    size_t last = machine->reels - 1;
    int64_t ways = 1;
    uint32_t fixed = machine->index.fixed;
    uint16_t hand[SLOT_MAX_REELS] = {0};
    for (size_t reel = 0; reel < last; reel++) {
        ways *= machine->symbols[line.symbols[reel]].weights[reel];
        fixed = match_fixed(&machine->index, fixed, &line, reel);
        hand_add(census, hand, reel, line.symbols[reel]);
    }
    uint32_t number = hand_add(census, hand, last, 0);
    size_t place = 0; /* of the last reel's symbol, which climbs through the sorted hand */
    for (uint16_t symbol = 0; ways > 0 && symbol < machine->symbol_count; symbol++) {
        line.symbols[last] = symbol;
        if (!census->hands[number])
            census->hands[number] = (uint8_t)(1 + match_best(match_any_order(machine, &line)));
        size_t any_order = census->hands[number] - 1U;
        size_t best = match_best(fixed ? match_fixed(&machine->index, fixed, &line, last) : 0);
        census->ways[any_order < best ? any_order : best] +=
            ways * machine->symbols[symbol].weights[last];

        while (place < last && hand[place + 1] == symbol)
            place++;
        number += census->ranks[place][symbol + 1] - census->ranks[place][symbol];
    }
}

/* Turns all reels but the last like an odometer. False once it is back at the start. */
static bool next_beginning(const struct machine *machine, struct slot_line *line)
{
    for (size_t reel = 0; reel + 1 < machine->reels; reel++) {
        if (++line->symbols[reel] < machine->symbol_count)
            return true;
        line->symbols[reel] = 0;
    }
    return false;
}

void machine_odds(const struct machine *machine, struct odds_sheet *sheet)
{
    struct census census = {.machine = machine};
    census.hands = memory_zeroed(number_hands(&census), sizeof(*census.hands));
    struct slot_line line = {{0}};
    do
        count_endings(&census, line);
    while (next_beginning(machine, &line));
    free(census.hands);

    *sheet = (struct odds_sheet){
        .stake = 1, .count = machine->win_count, .outcomes = census.ways[MACHINE_MAX_WINS]};
    TEXT_COPY(sheet->title, machine->name);
    for (size_t i = 0; i < machine->win_count; i++) {
        TEXT_COPY(sheet->wins[i].name, machine->wins[i].name);
        sheet->wins[i].pays = machine->wins[i].pays;
        sheet->wins[i].ways = census.ways[i];
        sheet->outcomes += census.ways[i];
    }
}
