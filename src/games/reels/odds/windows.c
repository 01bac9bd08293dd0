#include "windows.h"

#include <kioskade/base/memory.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 500000 };

struct listing {
    const struct machine *machine;
    uint32_t mattering;
    bool is_ordered;
    size_t reel;
    struct windows *windows;
};

struct weight cell_weight(const struct machine *machine, size_t reel, size_t symbol)
{
    uint32_t weight = machine->symbols[symbol].weights[reel];
    return (struct weight){weight, (double)weight / machine->index.stops[reel]};
}

static void put(const struct listing *listing, uint8_t *symbols, size_t row, size_t symbol)
{
    uint8_t kept = listing->mattering & symbol_bit(symbol) ? (uint8_t)symbol : NO_SYMBOL;
    for (; !listing->is_ordered && row > 0 && symbols[row - 1] > kept; row--)
        symbols[row] = symbols[row - 1];
    symbols[row] = kept;
}

static struct weight choose_cell(void *context, void *symbols, size_t row, size_t symbol)
{
    const struct listing *listing = context;
    put(listing, symbols, row, symbol);
    return cell_weight(listing->machine, listing->reel, symbol);
}

static struct weight choose_stop(void *context, void *symbols, size_t stage, size_t stop)
{
    (void)stage;
    const struct listing *listing = context;
    const struct machine *machine = listing->machine;
    for (size_t row = 0; row < machine->rows; row++)
        put(listing, symbols, row,
            machine_strip_symbol(machine, listing->reel, (int64_t)(stop + row)));
    return (struct weight){1, 1.0 / machine->index.stops[listing->reel]};
}

static void keep(void *context, const void *symbols, struct weight weight)
{
    const struct listing *listing = context;
    struct window **all = &listing->windows->of_reel[listing->reel];
    size_t count = listing->windows->counts[listing->reel]++;
    if ((count & (count - 1)) == 0)
        *all = memory_resize(*all, 2 * count + 1, sizeof(**all));
    memcpy((*all)[count].symbols, symbols, sizeof((*all)->symbols));
    (*all)[count].weight = weight;
}

bool windows_list(struct windows *windows, const struct machine *machine, uint32_t mattering,
                  bool is_ordered)
{
    *windows = (struct windows){0};
    struct listing listing = {machine, mattering, is_ordered, 0, windows};
    for (; listing.reel < machine->reels; listing.reel++) {
        struct census census = {sizeof(uint64_t),
                                machine->has_strips ? 1 : machine->rows,
                                .context = &listing,
                                machine->has_strips ? choose_stop : choose_cell,
                                keep,
                                MOST_STEPS};
        for (size_t stage = 0; stage < census.stages; stage++)
            census.choices[stage] =
                machine->has_strips ? machine->index.stops[listing.reel] : machine->symbol_count;
        if (!census_take(&census, &(uint64_t){0}))
            return false;
    }
    return true;
}

void windows_free(struct windows *windows)
{
    for (size_t reel = 0; reel < SLOT_MAX_REELS; reel++)
        free(windows->of_reel[reel]);
}

void window_count_scatters(const struct machine *machine, const struct window *window,
                           uint8_t counts[MACHINE_MAX_SCATTERS])
{
    for (size_t i = 0; i < machine->index.scatter_count; i++) {
        uint8_t scatter = machine->index.scatters[i];
        for (size_t row = 0; row < machine->rows; row++)
            if (window->symbols[row] == scatter && counts[i] < machine->symbols[scatter].levels)
                counts[i]++;
    }
}
