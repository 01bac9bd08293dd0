#include <kioskade/kit/odds.h>

/* For each paid spin. */
static double free_spins_played(const struct odds_sheet *sheet)
{
    double awarded = sheet->free_spins.awarded;
    return sheet->free_spins.retriggers ? awarded / (1 - awarded) : awarded;
}

static long double paid_by(const struct odds_sheet *sheet, bool scatters)
{
    long double paid = 0;
    for (size_t i = 0; i < sheet->count; i++)
        paid += sheet->wins[i].is_scatter == scatters ? sheet->wins[i].paid : 0;
    return paid;
}

struct odds_parts odds_parts(const struct odds_sheet *sheet)
{
    if (sheet->stake == 0)
        return (struct odds_parts){0};
    /* One division, at the end, gives the nearest double wherever the sum is exact. */
    long double staked = (long double)sheet->outcomes * (long double)sheet->stake;
    struct odds_parts parts = {(double)(paid_by(sheet, false) / staked),
                               (double)(paid_by(sheet, true) / staked), 0};
    parts.free_spins =
        (parts.lines + parts.scatters) * sheet->free_spins.multiplier * free_spins_played(sheet);
    return parts;
}

double odds_return(const struct odds_sheet *sheet)
{
    struct odds_parts parts = odds_parts(sheet);
    return parts.lines + parts.scatters + parts.free_spins;
}

double odds_share(const struct odds_sheet *sheet, const struct odds_win *win)
{
    long double all = paid_by(sheet, false) + paid_by(sheet, true);
    return all > 0 ? (double)(win->paid / all) : 0;
}

double odds_round_length(const struct odds_sheet *sheet)
{
    return sheet->free_spins.chance > 0 ? free_spins_played(sheet) / sheet->free_spins.chance : 0;
}
