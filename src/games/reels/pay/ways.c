#include "pay.h"

void ways_step(const struct machine *machine, size_t symbol, double *tally,
               const double counts[MACHINE_MAX_SYMBOLS])
{
    const struct machine_index *index = &machine->index;
    double plain = counts[symbol];
    for (uint32_t wilds = index->wilds & ~symbol_bit(symbol); wilds; wilds &= wilds - 1) {
        const struct machine_symbol *wild = &machine->symbols[__builtin_ctz(wilds)];
        if (wild->multiplies_each || wild->multiplier == 1)
            plain += counts[__builtin_ctz(wilds)] * wild->multiplier;
    }
    /* Downwards, as a set is made only from itself and from smaller ones. */
    for (size_t set = (size_t)1 << index->once_count; set-- > 0;) {
        double before = tally[set];
        tally[set] *= plain;
        for (size_t i = 0; i < index->once_count; i++)
            if (set >> i & 1 && index->once[i] != symbol)
                tally[set] += (before + tally[set ^ (size_t)1 << i]) * counts[index->once[i]];
    }
}

double ways_worth(const struct machine *machine, const double *tally)
{
    double worth = 0;
    for (uint32_t set = 0; set < 1U << machine->index.once_count; set++)
        worth += tally[set] * (double)wilds_multiplier(machine, machine->index.once, set);
    return worth;
}
