#include "pay.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

/* Free spins may be owed at a bet that the machine no longer has. The nearest below then sets the
 * rate, or else the lowest. */
static money prize_at(const struct machine *machine, const struct machine_win *win, money bet)
{
    size_t i = machine->bet_count - 1;
    while (i > 0 && machine->bets[i] > bet)
        i--;
    money amount = money_times(win->prizes[i], bet) / machine->bets[i];
    return amount > 0 ? amount : 1;
}

struct tariff tariff_at(const struct machine *machine, money bet, money stake)
{
    struct tariff tariff = {machine, bet, stake, .memo = NULL};
    for (size_t i = 0; i < machine->win_count; i++) {
        const struct machine_win *win = &machine->wins[i];
        tariff.wins[i] = win->pays ? money_times(win->pays, bet) : prize_at(machine, win, bet);
    }
    return tariff;
}

struct tariff tariff_for_counting(const struct machine *machine, money bet)
{
    struct tariff tariff = tariff_at(machine, bet, money_times(bet, machine->cost));
    if (machine->index.any_order && (machine->reels > 3 || machine->line_count > 1))
        tariff.memo = memory_zeroed(1, sizeof(*tariff.memo));
    return tariff;
}

bool prize_is_scatter(const struct machine *machine, uint16_t prize)
{
    return prize >= FIRST_SYMBOL_PRIZE &&
           machine->symbols[prize_symbol(prize)].role == ROLE_SCATTER;
}

money prize_pays(const struct tariff *tariff, uint16_t prize)
{
    if (prize < FIRST_SYMBOL_PRIZE)
        return prize == PRIZE_NONE ? 0 : tariff->wins[prize - FIRST_WIN_PRIZE];
    const struct machine_symbol *symbol = &tariff->machine->symbols[prize_symbol(prize)];
    return money_times(symbol->pays[prize_level(prize) - 1],
                       symbol->role == ROLE_SCATTER ? tariff->stake : tariff->bet);
}

int32_t prize_free_spins(const struct machine *machine, uint16_t prize)
{
    return prize < FIRST_SYMBOL_PRIZE
               ? 0
               : machine->symbols[prize_symbol(prize)].free_spins[prize_level(prize) - 1];
}

void prize_name(const struct machine *machine, uint16_t prize, char name[SLOT_WIN_NAME_SIZE])
{
    if (prize < FIRST_SYMBOL_PRIZE)
        text_copy(name, SLOT_WIN_NAME_SIZE, machine->wins[prize - FIRST_WIN_PRIZE].name);
    else
        text_format(name, SLOT_WIN_NAME_SIZE, "%s x%zu", machine->symbols[prize_symbol(prize)].name,
                    prize_level(prize));
}

static bool gives_anything(const struct machine_symbol *symbol, size_t level)
{
    return level > 0 && (symbol->pays[level - 1] > 0 || symbol->free_spins[level - 1] > 0);
}

size_t prize_list(const struct machine *machine, uint16_t prizes[PRIZE_COUNT])
{
    size_t count = 0;
    for (size_t i = 0; i < machine->win_count; i++)
        prizes[count++] = (uint16_t)(FIRST_WIN_PRIZE + i);
    for (size_t i = 0; i < machine->symbol_count; i++)
        for (size_t level = machine->symbols[i].levels; level > 0; level--)
            if (gives_anything(&machine->symbols[i], level))
                prizes[count++] = prize_of_symbol(i, level);
    return count;
}

uint16_t scatter_prize(const struct machine *machine, size_t symbol, size_t count)
{
    size_t levels = machine->symbols[symbol].levels, level = count < levels ? count : levels;
    return gives_anything(&machine->symbols[symbol], level) ? prize_of_symbol(symbol, level)
                                                            : PRIZE_NONE;
}
