#pragma once

#include "../machine.h"
#include "census.h"

/* All that each reel can show, from the top row down. */
struct windows {
    size_t counts[SLOT_MAX_REELS];
    struct window {
        uint8_t symbols[8];
        struct weight weight;
    } * of_reel[SLOT_MAX_REELS];
};

/* Symbols other than those that matter are NO_SYMBOL; and the rows are sorted, unless their order
 * matters. False if there would be too many. Free them either way. */
bool windows_list(struct windows *windows, const struct machine *machine, uint32_t mattering,
                  bool is_ordered);
void windows_free(struct windows *windows);

/* Whether the weights' `ways` can be trusted: with weights and several rows, there are too many. */
static inline bool screens_are_countable(const struct machine *machine)
{
    return machine->has_strips || machine->rows == 1;
}

/* The weight of one symbol in one cell. */
struct weight cell_weight(const struct machine *machine, size_t reel, size_t symbol);

/* Counts the window's scatters. No count goes past its scatter's last level. */
void window_count_scatters(const struct machine *machine, const struct window *window,
                           uint8_t counts[MACHINE_MAX_SCATTERS]);
