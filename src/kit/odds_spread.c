/* How rough the ride is, from all that a spin may come to. */
#include <kioskade/base/memory.h>
#include <kioskade/base/random.h>
#include <kioskade/kit/odds.h>

#include <math.h>
#include <stdlib.h>

enum { GAMES = 501, LONGEST_ROUND = 100000 };

/* A spin pays W and gives N free spins. Each of those, with all that it leads to, pays Y. */
double odds_deviation(const struct odds_sheet *sheet, const struct odds_payout *payouts,
                      size_t count)
{
    double ww = 0, wn = 0, pairs = 0;
    for (const struct odds_payout *each = payouts; each < payouts + count; each++) {
        double w = (double)each->pays / (double)sheet->stake, n = (double)each->free_spins;
        ww += each->chance * w * w;
        wn += each->chance * w * n;
        pairs += each->chance * n * (n - 1);
    }
    struct odds_parts parts = odds_parts(sheet);
    double times = sheet->free_spins.multiplier, n = sheet->free_spins.awarded;
    double y = times * (parts.lines + parts.scatters), yy = times * times * ww;
    if (sheet->free_spins.retriggers) {
        y /= 1 - n;
        yy = (yy + 2 * times * y * wn + y * y * pairs) / (1 - n);
    }
    double squares = ww + 2 * y * wn + n * yy + y * y * pairs;
    return sqrt(fmax(0, squares - pow(odds_return(sheet), 2)));
}

struct lottery {
    const struct odds_payout *payouts;
    double *ends; /* of each one's stretch of 0 to 1 */
    size_t count;
    struct random random;
};

static const struct odds_payout *draw(struct lottery *lottery)
{
    double ticket = (double)(random_bits(&lottery->random) >> 11) / 0x1p53;
    size_t low = 0, high = lottery->count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (ticket < lottery->ends[middle])
            high = middle;
        else
            low = middle + 1;
    }
    return &lottery->payouts[low];
}

static money play(const struct odds_sheet *sheet, struct lottery *lottery)
{
    const struct odds_payout *spin = draw(lottery);
    money won = spin->pays;
    for (int64_t owed = spin->free_spins, played = 0; played < owed && played < LONGEST_ROUND;
         played++) {
        spin = draw(lottery);
        won = money_add(won, money_times(spin->pays, sheet->free_spins.multiplier));
        owed += sheet->free_spins.retriggers ? spin->free_spins : 0;
    }
    return won;
}

/* The games go on side by side until half have ended, so the lucky ones cost no time. */
static int64_t typical_game(const struct odds_sheet *sheet, struct lottery *lottery)
{
    money balances[GAMES];
    for (size_t i = 0; i < GAMES; i++)
        balances[i] = sheet->start_balance;
    for (int64_t spins = 0; spins < ODDS_LONGEST_GAME; spins++) {
        int32_t going = 0;
        for (money *balance = balances; balance < balances + GAMES; balance++) {
            if (*balance < sheet->game_stake)
                continue;
            *balance =
                money_add(*balance - sheet->game_stake,
                          money_times(play(sheet, lottery), sheet->game_stake / sheet->stake));
            going++;
        }
        if (going <= GAMES / 2)
            return spins;
    }
    return ODDS_LONGEST_GAME;
}

void odds_add_spread(struct odds_sheet *sheet, const struct odds_payout *payouts, size_t count)
{
    struct lottery lottery = {payouts, memory_zeroed(count, sizeof(double)), count,
                              random_seeded(1)};
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        lottery.ends[i] = sum += payouts[i].chance;
        sheet->hit_rate.value += payouts[i].pays > 0 ? payouts[i].chance : 0;
    }
    sheet->deviation.value = odds_deviation(sheet, payouts, count);
    sheet->typical_game = typical_game(sheet, &lottery);
    free(lottery.ends);
}
