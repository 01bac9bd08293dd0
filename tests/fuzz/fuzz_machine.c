/* An accepted machine spins, and its odds agree with paying every line one by one. */
#include "fuzz.h"

#include "games/reels/machine.h"

enum { SPINS = 16, MOST_LINES_COUNTED = 1024 };

static const char file[] = "machine.ini";

static void require_spins(const struct machine *machine)
{
    struct slot_rules rules = machine_rules(machine);
    struct random random = random_seeded(1);
    struct slot_state state = slot_new_game(&rules);
    for (size_t i = 0; i < SPINS; i++) {
        state.balance = state.bet = slot_next_bet(&rules, state.bet);
        REQUIRE(state.bet > 0);
        state = slot_spin(&rules, state, &random);
        const struct machine_win *win = machine_best_win(machine, &state.line, NULL);
        REQUIRE(state.has_played && state.balance == state.win);
        REQUIRE(state.win == (win ? money_times(state.bet, win->pays) : 0));
        for (size_t reel = 0; reel < machine->reels; reel++) {
            REQUIRE(state.line.symbols[reel] < machine->symbol_count);
            REQUIRE(machine->symbols[state.line.symbols[reel]].weights[reel] > 0);
        }
    }
}

static void require_odds(const struct machine *machine, size_t lines)
{
    int64_t ways[MACHINE_MAX_WINS] = {0};
    for (size_t number = 0; number < lines; number++) {
        struct slot_line line = {{0}};
        int64_t weight = 1;
        for (size_t reel = 0, rest = number; reel < machine->reels; reel++) {
            line.symbols[reel] = (uint16_t)(rest % machine->symbol_count);
            rest /= machine->symbol_count;
            weight *= machine->symbols[line.symbols[reel]].weights[reel];
        }
        const struct machine_win *win = machine_best_win(machine, &line, NULL);
        if (win)
            ways[win - machine->wins] += weight;
    }
    int64_t outcomes = 1;
    for (size_t reel = 0; reel < machine->reels; reel++)
        outcomes *= machine_stops(machine, reel);

    struct odds_sheet sheet;
    machine_odds(machine, &sheet);
    REQUIRE(sheet.outcomes == outcomes && sheet.count == machine->win_count);
    for (size_t i = 0; i < sheet.count; i++)
        REQUIRE(sheet.wins[i].ways == ways[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct problems problems = {0};
    struct machine *machine = machine_read_memory(file, bytes, size, NULL, &problems);
    require_explained(machine != NULL, &problems, file);
    if (!machine)
        return 0;
    require_spins(machine);
    size_t lines = 1;
    for (size_t reel = 0; reel < machine->reels; reel++)
        lines *= machine->symbol_count;
    if (lines <= MOST_LINES_COUNTED)
        require_odds(machine, lines);
    free(machine);
    return 0;
}
