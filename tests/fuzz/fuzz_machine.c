/* An accepted machine spins, and its return agrees with paying every screen one by one. */
#include "fuzz.h"

#include "games/reels/odds/odds.h"
#include "games/reels/stand/urn.h"

#include <kioskade/base/memory.h>

#include <math.h>

enum { SPINS = 16, MOST_SCREENS_COUNTED = 1024 };

static const char file[] = "machine.ini";

static void require_spins(const struct machine *machine)
{
    struct slot_rules rules = machine_rules(machine);
    struct random random = random_seeded(1);
    struct slot_state state = slot_new_game(&rules);
    for (size_t i = 0; i < SPINS; i++) {
        state.bet = slot_next_bet(&rules, state.bet);
        state.balance = state.round.left > 0 ? 0 : state.bet * rules.cost;
        slot_spin(&rules, &state, &random);
        REQUIRE(state.bet > 0 && state.has_played && state.balance == state.win);
        money sum = 0;
        for (size_t win = 0; win < state.outcome.win_count; win++)
            sum = money_add(sum, state.outcome.wins[win].pays);
        REQUIRE(sum == state.win && state.round.left >= 0);
        for (size_t cell = 0; cell < machine->reels * machine->rows; cell++) {
            size_t reel = cell % machine->reels;
            uint16_t symbol = state.outcome.grid.rows[cell / machine->reels].symbols[reel];
            REQUIRE(symbol < machine->symbol_count && machine->symbols[symbol].weights[reel] > 0);
        }
    }
}

/* Returns its chance. */
static double make_screen(const struct machine *machine, size_t number, struct slot_grid *grid)
{
    double chance = 1;
    for (size_t reel = 0; reel < machine->reels; reel++) {
        uint32_t stops = machine->index.stops[reel];
        for (size_t row = 0; row < machine->rows; row++) {
            uint16_t *cell = &grid->rows[row].symbols[reel];
            if (machine->has_strips) {
                *cell = machine->strips[reel][(number + row) % stops];
                continue;
            }
            *cell = (uint16_t)(number % machine->symbol_count);
            number /= machine->symbol_count;
            chance *= (double)machine->symbols[*cell].weights[reel] / stops;
        }
        number /= machine->has_strips ? stops : 1;
        chance /= machine->has_strips ? stops : 1;
    }
    return chance;
}

static void require_odds(const struct machine *machine, size_t screens)
{
    struct slot_terms terms = {machine->bets[0], machine->bets[0] * machine->cost, 1, false};
    double returned = 0, awarded = 0;
    for (size_t number = 0; number < screens; number++) {
        struct slot_outcome outcome = {0};
        double chance = make_screen(machine, number, &outcome.grid);
        machine_judge(machine, terms, &outcome);
        if (outcome.pays == MONEY_MAX)
            return;
        returned += chance * (double)outcome.pays / (double)terms.stake;
        awarded += chance * (double)outcome.free_spins;
    }
    struct odds_sheet sheet;
    machine_odds(machine, terms.bet, false, &sheet);
    struct odds_parts parts = odds_parts(&sheet);
    REQUIRE(fabs(parts.lines + parts.scatters - returned) <= 1e-9 * returned);
    REQUIRE(fabs(sheet.free_spins.awarded - awarded) <= 1e-9 * awarded);
}

/* With only one prize in hand, no line wins another. */
static void require_gifts(const struct machine *machine)
{
    struct urn urn = urn_fill(machine, memory_zeroed(urn_size(machine), 1));
    struct random random = random_seeded(1);
    for (size_t gift = 0; gift < machine->gifts.list.count; gift++) {
        if (!urn_can_win(&urn, UINT32_C(1) << gift))
            continue;
        struct slot_outcome outcome = {.grid = urn_draw(&urn, UINT32_C(1) << gift, &random)};
        machine_judge(machine, (struct slot_terms){1, 1, 1, false}, &outcome);
        REQUIRE(outcome.win_count == 0 ||
                machine->wins[outcome.wins[0].prize - FIRST_WIN_PRIZE].gift == gift);
    }
    free(urn.verdicts);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct problems problems = {0};
    struct machine *machine = machine_read_memory(file, bytes, size, NULL, &problems);
    require_explained(machine != NULL, &problems, file);
    if (!machine)
        return 0;
    require_spins(machine);
    REQUIRE(machine_word(&machine->words, machine->name)[0] != '\0');
    if (machine_gives_gifts(machine))
        require_gifts(machine);
    double screens = 1;
    for (size_t reel = 0; reel < machine->reels; reel++)
        screens *= machine->has_strips ? machine->index.stops[reel]
                                       : pow((double)machine->symbol_count, (double)machine->rows);
    if (screens <= MOST_SCREENS_COUNTED)
        require_odds(machine, (size_t)screens);
    free(machine);
    return 0;
}
