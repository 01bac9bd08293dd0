#include "offer.h"

#include <kioskade/base/text.h>

/* A win's cells, reel by reel from the left. */
static uint16_t symbol_numbered(const struct slot_outcome *outcome, int32_t index)
{
    for (size_t reel = 0; reel < SLOT_MAX_REELS; reel++)
        for (size_t row = 0; row < SLOT_MAX_ROWS; row++)
            if (outcome->wins[0].cells & slot_cell_bit(reel, row) && index-- == 0)
                return outcome->grid.rows[row].symbols[reel];
    return 0;
}

static void draw(const void *context, struct scene *scene, struct rect square, int32_t index)
{
    const struct reels_snapshot *snapshot = context;
    reels_draw_symbol(scene, snapshot->livery, square,
                      symbol_numbered(snapshot->slot.outcome, index));
}

struct winners reels_winners(const struct reels_snapshot *snapshot)
{
    struct winners winners = {.aspect = 1, .draw = draw, .context = snapshot};
    if (!snapshot->slot.show.has_placard || reels_win_count(snapshot) == 0)
        return winners;
    const struct machine *machine = snapshot->livery->machine;
    const struct slot_win *best = snapshot->slot.outcome->wins;
    winners.count = min32(__builtin_popcount(best->cells), (int32_t)machine->reels);
    char caption[TEXT_SIZE];
    offer_caption(machine, &(struct offer){.prize = best->prize}, false, caption);
    if (prize_symbol(best->prize) == NO_SYMBOL)
        TEXT_COPY(winners.name, caption);
    else
        TEXT_FORMAT(winners.name, "%s × %zu", caption, prize_level(best->prize));
    return winners;
}
