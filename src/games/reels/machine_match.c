#include "machine_match.h"

_Static_assert(MACHINE_MAX_WINS <= 32 && MACHINE_MAX_SYMBOLS <= 32, "sets of them are 32 bits");

static bool entry_accepts(const struct machine *machine, const struct match_entry *entry,
                          size_t symbol)
{
    if (entry->kind == MATCH_ANY)
        return true;
    if (symbol >= machine->symbol_count || machine->symbols[symbol].role == ROLE_LOSER)
        return false;
    return entry->kind == MATCH_SAME || (entry->symbols >> symbol & 1);
}

void machine_index_wins(struct machine *machine)
{
    struct win_index *index = &machine->index;
    *index = (struct win_index){0};
    for (size_t i = 0; i < machine->win_count; i++) {
        const struct machine_win *win = &machine->wins[i];
        uint32_t bit = UINT32_C(1) << i;
        *(win->any_order ? &index->any_order : &index->fixed) |= bit;
        for (size_t entry = 0; entry < machine->reels; entry++) {
            if (win->entries[entry].kind == MATCH_SAME)
                index->same[entry] |= bit;
            for (size_t symbol = 0; symbol <= SYMBOL_BLANK; symbol++)
                if (entry_accepts(machine, &win->entries[entry], symbol))
                    index->accepts[entry][symbol] |= bit;
        }
    }
}

/* Which of these wins can give each entry a window of its own, if `same` stands for that symbol. */
static uint32_t place_entries(const struct machine *machine, uint32_t wins,
                              const struct slot_line *line, uint16_t same)
{
    const struct win_index *index = &machine->index;
    uint32_t all = (UINT32_C(1) << machine->reels) - 1;
    /* For each set of n entries, the wins in which those entries can take the first n windows. */
    uint32_t placed[1 << SLOT_MAX_REELS] = {wins};
    uint8_t next_window[1 << SLOT_MAX_REELS] = {0};
    for (uint32_t taken = 0; taken < all; taken++) {
        if (!placed[taken])
            continue;
        uint16_t symbol = line->symbols[next_window[taken]];
        for (uint32_t rest = all & ~taken; rest; rest &= rest - 1) {
            int entry = __builtin_ctz(rest);
            uint32_t more = taken | UINT32_C(1) << entry;
            uint32_t barred = symbol == same ? 0 : index->same[entry];
            placed[more] |= placed[taken] & index->accepts[entry][symbol] & ~barred;
            next_window[more] = (uint8_t)(next_window[taken] + 1);
        }
    }
    return placed[all];
}

uint32_t match_any_order(const struct machine *machine, const struct slot_line *line)
{
    uint32_t with_same = 0;
    for (size_t entry = 0; entry < machine->reels; entry++)
        with_same |= machine->index.same[entry];
    uint32_t made = 0, untried = machine->index.any_order;
    for (size_t window = 0; window < machine->reels && untried; window++) {
        made |= place_entries(machine, untried, line, line->symbols[window]);
        untried &= with_same & ~made;
    }
    return made;
}

static size_t best_of_line(const struct machine *machine, const struct slot_line *line)
{
    uint32_t fixed = machine->index.fixed;
    for (size_t reel = 0; reel < machine->reels; reel++)
        fixed = match_fixed(&machine->index, fixed, line, reel);
    return match_best(fixed | match_any_order(machine, line));
}

/* Blanks every window that the win can do without, so that the leftmost are the ones kept. */
static uint32_t windows_used(const struct machine *machine, struct slot_line line, size_t best)
{
    uint32_t windows = 0;
    for (size_t window = machine->reels; window-- > 0;) {
        struct slot_line without = line;
        without.symbols[window] = SYMBOL_BLANK;
        if (best_of_line(machine, &without) == best)
            line = without;
        else
            windows |= UINT32_C(1) << window;
    }
    return windows;
}

const struct machine_win *machine_best_win(const struct machine *machine,
                                           const struct slot_line *line, uint32_t *windows)
{
    size_t best = best_of_line(machine, line);
    if (windows)
        *windows = windows_used(machine, *line, best);
    return best < MACHINE_MAX_WINS ? &machine->wins[best] : NULL;
}
