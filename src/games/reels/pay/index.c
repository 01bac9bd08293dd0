#include "pay.h"

static void index_symbols(const struct machine *machine, struct machine_index *index)
{
    for (size_t i = 0; i < machine->symbol_count; i++) {
        const struct machine_symbol *symbol = &machine->symbols[i];
        enum symbol_role role = symbol->role;
        uint32_t bit = symbol_bit(i);
        if (role == ROLE_SCATTER)
            index->scatters[index->scatter_count++] = (uint8_t)i;
        else if (role == ROLE_BLANK)
            index->blanks |= bit;
        else if (role != ROLE_LOSER)
            index->replaceable |= bit;
        index->runs |= symbol->levels > 0 ? bit & index->replaceable : 0;
        index->wilds |= role == ROLE_WILD ? bit : 0;
        index->multipliers |= symbol->multiplier > 1 ? bit : 0;
        if (symbol->multiplier > 1 && !symbol->multiplies_each)
            index->once[index->once_count++] = (uint8_t)i;
        for (size_t reel = 0; reel < machine->reels; reel++)
            index->stops[reel] += symbol->weights[reel];
    }
    for (size_t i = 0; i < machine->symbol_count; i++)
        index->counts_for[i] = index->wilds & symbol_bit(i) ? index->replaceable : symbol_bit(i);
}

static void index_entry(const struct machine *machine, struct machine_index *index, size_t win,
                        size_t place)
{
    const struct match_entry *entry = &machine->wins[win].entries[place];
    uint32_t bit = UINT32_C(1) << win, wanted = entry->symbols;
    if (entry->kind == MATCH_SAME) {
        index->same[place] |= bit;
        for (size_t i = 0; i < index->scatter_count; i++)
            wanted |= symbol_bit(index->scatters[i]);
        wanted |= index->replaceable;
    }
    for (size_t symbol = 0; symbol <= NO_SYMBOL; symbol++) {
        if (entry->kind == MATCH_ANY || (wanted & symbol_bit(symbol)))
            index->as_itself[place][symbol] |= bit;
        if (machine->wins[win].takes_wilds && (index->wilds & symbol_bit(symbol)) &&
            (wanted & index->replaceable & ~symbol_bit(symbol)))
            index->as_stand_in[place][symbol] |= bit;
    }
}

static bool are_twins(const struct machine *machine, const struct machine_index *index, size_t one,
                      size_t other)
{
    uint32_t both = symbol_bit(one) | symbol_bit(other), replaceable = index->replaceable & both;
    bool are_alike = !(index->wilds & both) && (replaceable == 0 || replaceable == both);
    for (size_t place = 0; place < machine->reels; place++)
        are_alike = are_alike && !((index->as_itself[place][one] ^ index->as_itself[place][other]) &
                                   index->any_order);
    return are_alike || one == other;
}

void machine_make_index(struct machine *machine)
{
    struct machine_index index = {0};
    index_symbols(machine, &index);
    for (size_t i = 0; i < machine->win_count; i++) {
        *(machine->wins[i].any_order ? &index.any_order : &index.fixed) |= UINT32_C(1) << i;
        index.with_wilds |= machine->wins[i].takes_wilds ? UINT32_C(1) << i : 0;
        for (size_t place = 0; place < machine->reels; place++)
            index_entry(machine, &index, i, place);
    }
    for (size_t i = 0; i <= NO_SYMBOL; i++)
        while (!are_twins(machine, &index, i, index.twins[i]))
            index.twins[i]++;
    machine->index = index;
}
