#pragma once

#include "machine.h"

/* The two halves of matching, shared by the payout and the odds. A set of wins has a bit for each,
 * and the lowest bit is the best. */

/* Fills the machine's index from its symbols and its sorted wins. */
void machine_index_wins(struct machine *machine);

/* Which of these fixed-order wins are still possible once the window on `reel` is seen too. */
static inline uint32_t match_fixed(const struct win_index *index, uint32_t wins,
                                   const struct slot_line *line, size_t reel)
{
    uint32_t differing = 0;
    for (size_t earlier = 0; earlier < reel; earlier++)
        differing |= line->symbols[earlier] == line->symbols[reel] ? 0 : index->same[earlier];
    return wins & index->accepts[reel][line->symbols[reel]] & ~(differing & index->same[reel]);
}

/* The any-order wins that the line makes. */
uint32_t match_any_order(const struct machine *machine, const struct slot_line *line);

/* The place of the best of these wins; MACHINE_MAX_WINS if there are none. */
static inline size_t match_best(uint32_t wins)
{
    return wins ? (size_t)__builtin_ctz(wins) : MACHINE_MAX_WINS;
}
