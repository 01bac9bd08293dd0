#include <kioskade/kit/odds.h>

#include <math.h>

int64_t odds_hits(const struct odds_sheet *sheet)
{
    int64_t hits = 0;
    for (size_t i = 0; i < sheet->count; i++)
        hits += sheet->wins[i].pays > 0 ? sheet->wins[i].ways : 0;
    return hits;
}

double odds_win_return(const struct odds_sheet *sheet, const struct odds_win *win)
{
    return (double)win->ways * (double)win->pays / (double)sheet->outcomes / (double)sheet->stake;
}

double odds_return(const struct odds_sheet *sheet)
{
    /* One division, at the end, gives the nearest double wherever the sum is exact. */
    long double paid = 0;
    for (size_t i = 0; i < sheet->count; i++)
        paid += (long double)sheet->wins[i].ways * (long double)sheet->wins[i].pays;
    return (double)(paid / ((long double)sheet->outcomes * (long double)sheet->stake));
}

double odds_deviation(const struct odds_sheet *sheet)
{
    double squares = 0;
    for (size_t i = 0; i < sheet->count; i++)
        squares += odds_win_return(sheet, &sheet->wins[i]) * (double)sheet->wins[i].pays /
                   (double)sheet->stake;
    return sqrt(fmax(0, squares - pow(odds_return(sheet), 2)));
}
