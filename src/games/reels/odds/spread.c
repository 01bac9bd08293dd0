/* All that a whole screen may come to. Lines share cells, so here they are followed together. */
#include "odds.h"
#include "windows.h"

#include <kioskade/base/memory.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A step costs about a unit for each word of its state. This many take some eight seconds. */
static const double most_work = 3e9;
enum { STEP_WORK = 24, ANY_ORDER_WORK = 24 };

/* After it come the lines' readings, or the tallies of the symbols that pay. What has been settled
 * is added to `pays` and zeroed, so that more screens are equal. */
struct screen {
    money pays;
    uint8_t scatters[8];
};

struct survey {
    struct tariff tariff;
    struct windows windows;
    struct odds_payout *payouts;
    size_t count;
    uint64_t hits;
};

static void step_lines(const struct tariff *tariff, struct screen *screen, size_t reel,
                       const struct window *window)
{
    const struct machine *machine = tariff->machine;
    struct line_reading *reading = (struct line_reading *)(screen + 1);
    for (size_t line = 0; line < machine->line_count; line++, reading++) {
        if (line_is_settled(machine, reading))
            continue;
        line_step(tariff, reading, reel, window->symbols[machine->lines[line][reel]]);
        if (reel + 1 == machine->reels) {
            line_finish(tariff, reading);
        } else if (!line_is_settled(machine, reading)) {
            line_forget(machine, reading, reel + 1);
            continue;
        }
        screen->pays = money_add(screen->pays, reading->pays);
        *reading = (struct line_reading){0};
    }
}

static void step_ways(const struct tariff *tariff, struct screen *screen, size_t reel,
                      const struct window *window)
{
    const struct machine *machine = tariff->machine;
    double counts[NO_SYMBOL + 1] = {0}, *tally = (double *)(screen + 1);
    uint32_t carried_on = 0;
    for (size_t row = 0; row < machine->rows; row++) {
        counts[window->symbols[row]]++;
        carried_on |= machine->index.counts_for[window->symbols[row]];
    }
    size_t size = (size_t)1 << machine->index.once_count;
    for (uint32_t runs = machine->index.runs; runs; runs &= runs - 1, tally += size) {
        size_t symbol = (size_t)__builtin_ctz(runs), length = reel;
        if (carried_on & symbol_bit(symbol)) {
            ways_step(machine, symbol, tally, counts);
            if (++length < machine->reels)
                continue;
        }
        double worth = ways_worth(machine, tally);
        if (length > 0 && worth > 0)
            screen->pays = money_add(
                screen->pays,
                money_times(prize_pays(tariff, prize_of_symbol(symbol, length)), llround(worth)));
        memset(tally, 0, size * sizeof(*tally));
    }
}

static struct weight step(void *context, void *state, size_t reel, size_t choice)
{
    const struct survey *survey = context;
    const struct window *window = &survey->windows.of_reel[reel][choice];
    struct screen *screen = state;
    (survey->tariff.machine->pays_ways ? step_ways : step_lines)(&survey->tariff, screen, reel,
                                                                 window);
    window_count_scatters(survey->tariff.machine, window, screen->scatters);
    return window->weight;
}

static void add_payout(struct survey *survey, struct odds_payout payout)
{
    if ((survey->count & (survey->count - 1)) == 0)
        survey->payouts = memory_resize(survey->payouts, 2 * survey->count + 1, sizeof(payout));
    survey->payouts[survey->count++] = payout;
}

static void visit(void *context, const void *state, struct weight weight)
{
    struct survey *survey = context;
    const struct machine *machine = survey->tariff.machine;
    const struct screen *screen = state;
    struct odds_payout payout = {screen->pays, 0, weight.chance};
    for (size_t i = 0; i < machine->index.scatter_count; i++) {
        uint16_t prize = scatter_prize(machine, machine->index.scatters[i], screen->scatters[i]);
        payout.pays = money_add(payout.pays, prize_pays(&survey->tariff, prize));
        payout.free_spins += prize_free_spins(machine, prize);
    }
    survey->hits += payout.pays > 0 ? weight.ways : 0;
    add_payout(survey, payout);
}

/* Free the result. */
static struct screen *first_screen(const struct machine *machine, size_t *size)
{
    size_t tallies = machine->pays_ways ? (size_t)__builtin_popcount(machine->index.runs) : 0;
    *size = sizeof(struct screen) + machine->line_count * sizeof(struct line_reading) +
            (tallies << machine->index.once_count) * sizeof(double);
    struct screen *screen = memory_zeroed(1, *size);
    for (size_t line = 0; line < machine->line_count; line++)
        ((struct line_reading *)(screen + 1))[line] = line_begin(machine);
    for (size_t i = 0; i < tallies; i++)
        ((double *)(screen + 1))[i << machine->index.once_count] = 1;
    return screen;
}

static bool count_screens(struct survey *survey)
{
    const struct machine *machine = survey->tariff.machine;
    if (!windows_list(&survey->windows, machine, UINT32_MAX, !machine->pays_ways))
        return false;
    struct census census = {.stages = machine->reels, .context = survey, step, visit};
    struct screen *first = first_screen(machine, &census.state_size);
    size_t work = STEP_WORK + census.state_size / sizeof(uint64_t) +
                  (machine->index.any_order ? ANY_ORDER_WORK * machine->line_count : 0);
    census.most_steps = most_work / (double)work;
    for (size_t reel = 0; reel < machine->reels; reel++)
        census.choices[reel] = survey->windows.counts[reel];
    bool is_counted = census_take(&census, first);
    free(first);
    return is_counted;
}

void machine_add_spread(const struct machine *machine, struct odds_sheet *sheet)
{
    struct survey survey = {.tariff = tariff_for_counting(machine, sheet->bet)};
    if (count_screens(&survey)) {
        odds_add_spread(sheet, survey.payouts, survey.count);
        sheet->hits = screens_are_countable(machine)
                          ? (int64_t)survey.hits
                          : llround(fmin(sheet->hit_rate.value, 1) * (double)sheet->outcomes);
    } else {
        machine_simulate_spread(machine, sheet);
    }
    windows_free(&survey.windows);
    free(survey.payouts);
    free(survey.tariff.memo);
}
