/* The spread of a machine that has too many screens to count. */
#include "odds.h"

#include <kioskade/base/memory.h>

#include <math.h>
#include <stdlib.h>

enum { BATCHES = 20, BATCH_SPINS = 50000, SPINS = BATCHES * BATCH_SPINS };

/* How many standard errors cover 19 cases in 20: of a normal figure, and of the batches' mean. */
static const double normal_reach = 1.96, batches_reach = 2.093;

/* The spins that give nothing are one payout, the first. Returns how many there are. */
static size_t spin_batch(const struct slot_rules *rules, const struct tariff *tariff,
                         struct random *random, struct odds_payout *payouts)
{
    struct slot_outcome outcome;
    size_t count = 1;
    for (int32_t spin = 0; spin < BATCH_SPINS; spin++) {
        outcome.grid = rules->draw(rules->machine, random);
        tariff_judge_quickly(tariff, &outcome);
        if (outcome.win_count > 0)
            payouts[count++] =
                (struct odds_payout){outcome.pays, outcome.free_spins, 1.0 / BATCH_SPINS};
    }
    payouts[0] = (struct odds_payout){0, 0, (double)(BATCH_SPINS + 1 - count) / BATCH_SPINS};
    return count;
}

void machine_simulate_spread(const struct machine *machine, struct odds_sheet *sheet)
{
    const struct slot_rules rules = machine_rules(machine);
    struct tariff tariff = tariff_for_counting(machine, sheet->bet);
    struct random random = random_seeded(1);
    struct odds_payout *payouts = memory_zeroed(SPINS + BATCHES, sizeof(*payouts));
    size_t count = 0;
    double sum = 0, squares = 0;
    for (int32_t batch = 0; batch < BATCHES; batch++) {
        size_t added = spin_batch(&rules, &tariff, &random, payouts + count);
        double deviation = odds_deviation(sheet, payouts + count, added);
        sum += deviation;
        squares += deviation * deviation;
        for (; added > 0; added--)
            payouts[count++].chance /= BATCHES;
    }
    odds_add_spread(sheet, payouts, count);
    free(payouts);
    free(tariff.memo);

    double rate = fmin(sheet->hit_rate.value, 1);
    sheet->simulated = SPINS;
    sheet->hits = llround(rate * (double)sheet->outcomes);
    /* Even where every spin came out alike, about three might not have. */
    sheet->hit_rate.margin = fmax(normal_reach * sqrt(rate * (1 - rate) / SPINS), 3.0 / SPINS);
    sheet->deviation.margin =
        batches_reach * sqrt(fmax(0, squares - sum * sum / BATCHES) / (BATCHES - 1) / BATCHES);
}
