/* A line's number has a digit for each reel, with the first reel's lowest. */
#include "urn.h"

#include <kioskade/base/memory.h>

#include <stdlib.h>

size_t urn_size(const struct machine *machine)
{
    size_t lines = 1;
    for (size_t reel = 0; reel < machine->reels; reel++)
        lines *= machine->symbol_count;
    return lines;
}

static void next_line(const struct machine *machine, struct slot_line *line)
{
    for (size_t reel = 0; reel < machine->reels && ++line->symbols[reel] == machine->symbol_count;
         reel++)
        line->symbols[reel] = 0;
}

static int64_t ways_of(const struct machine *machine, const struct slot_line *line)
{
    int64_t ways = 1;
    for (size_t reel = 0; reel < machine->reels; reel++)
        ways *= machine->symbols[line->symbols[reel]].weights[reel];
    return ways;
}

struct urn urn_fill(const struct machine *machine, uint8_t *verdicts)
{
    struct urn urn = {machine, verdicts, {0}};
    struct tariff tariff = tariff_for_counting(machine, 1);
    struct slot_outcome outcome = {0};
    struct slot_line *line = &outcome.grid.rows[0];
    for (size_t i = 0, size = urn_size(machine); i < size; i++, next_line(machine, line)) {
        tariff_judge_quickly(&tariff, &outcome);
        verdicts[i] = (uint8_t)(outcome.win_count > 0 ? outcome.wins[0].prize : PRIZE_NONE);
        urn.ways[verdicts[i]] += ways_of(machine, line);
    }
    free(tariff.memo);
    return urn;
}

static bool may_come(const struct urn *urn, uint32_t in_hand, size_t verdict)
{
    return verdict == PRIZE_NONE ||
           in_hand >> urn->machine->wins[verdict - FIRST_WIN_PRIZE].gift & 1;
}

int64_t urn_ways(const struct urn *urn, uint32_t in_hand)
{
    int64_t ways = 0;
    for (size_t verdict = 0; verdict < COUNT_OF(urn->ways); verdict++)
        ways += may_come(urn, in_hand, verdict) ? urn->ways[verdict] : 0;
    return ways;
}

bool urn_can_win(const struct urn *urn, uint32_t in_hand)
{
    return urn_ways(urn, in_hand) > urn->ways[PRIZE_NONE];
}

struct slot_grid urn_draw(const struct urn *urn, uint32_t in_hand, struct random *random)
{
    const struct machine *machine = urn->machine;
    int64_t way = (int64_t)random_below64(random, (uint64_t)urn_ways(urn, in_hand));
    struct slot_line line = {0};
    for (const uint8_t *verdict = urn->verdicts;; verdict++, next_line(machine, &line)) {
        way -= may_come(urn, in_hand, *verdict) ? ways_of(machine, &line) : 0;
        if (way < 0)
            break;
    }
    struct slot_grid grid = {0};
    for (size_t reel = 0; reel < machine->reels; reel++)
        machine_show_symbol(machine, &grid, reel, line.symbols[reel], random);
    return grid;
}
