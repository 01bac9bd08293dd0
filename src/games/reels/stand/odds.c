/* A prize machine's sheet. */
#include "urn.h"

#include <kioskade/base/text.h>

#include <math.h>

/*
 * Think of a spin as ordinary draws, made until one comes that is not for a prize that has gone.
 * Each way comes once a round of those, so a prize lasts its stock over its ways, in rounds. The
 * visitors served by then are the losing draws, and those of each prize while it lasted.
 */
static void add_lifetimes(const struct urn *urn, const double *ways, struct odds_sheet *sheet)
{
    double stock[GIFTS_LIMIT];
    for (size_t i = 0; i < sheet->gift_count; i++)
        stock[i] = sheet->gifts[i].left == UNLIMITED ? INFINITY : (double)sheet->gifts[i].left;
    double longest = -1;
    for (size_t i = 0; i < sheet->gift_count; i++) {
        sheet->gifts[i].visitors = INFINITY;
        if (isinf(stock[i]) || ways[i] == 0)
            continue;
        double rounds = stock[i] / ways[i], visitors = rounds * (double)urn->ways[PRIZE_NONE];
        for (size_t other = 0; other < sheet->gift_count; other++)
            visitors += fmin(rounds * ways[other], stock[other]);
        sheet->gifts[i].visitors = visitors;
        longest = fmax(longest, visitors);
    }
    sheet->visitors = longest < 0 ? INFINITY : longest;
}

void urn_odds(const struct urn *urn, const struct stock *stock, struct odds_sheet *sheet)
{
    const struct machine *machine = urn->machine;
    uint32_t in_hand = stock_in_hand(stock);
    *sheet = (struct odds_sheet){.outcomes = urn_ways(urn, in_hand),
                                 .lines = 1,
                                 .count = machine->win_count,
                                 .gift_count = stock->offered};
    TEXT_COPY(sheet->title, machine->name);
    for (size_t i = 0; i < stock->offered; i++) {
        const struct stock_item *item = &stock->items[i];
        sheet->gifts[i] = (struct odds_gift){.left = stock_left(item),
                                             .left_today = stock_left_today(item),
                                             .per_day = item->gift.per_day};
        TEXT_COPY(sheet->gifts[i].name, item->gift.name);
    }
    double ways[GIFTS_LIMIT] = {0};
    for (size_t i = 0; i < machine->win_count; i++) {
        struct odds_win *win = &sheet->wins[i];
        TEXT_COPY(win->name, machine->wins[i].name);
        win->gift = machine->wins[i].gift;
        ways[win->gift] += (double)urn->ways[FIRST_WIN_PRIZE + i];
        win->ways = in_hand >> win->gift & 1 ? urn->ways[FIRST_WIN_PRIZE + i] : 0;
        win->probability = win->ways ? (double)win->ways / (double)sheet->outcomes : 0;
        sheet->gifts[win->gift].probability += win->probability;
        sheet->hits += win->ways;
    }
    sheet->hit_rate.value = sheet->hits ? (double)sheet->hits / (double)sheet->outcomes : 0;
    add_lifetimes(urn, ways, sheet);
}

void urn_warn_of_idle_wins(const struct urn *urn, struct problems *problems)
{
    const struct machine *machine = urn->machine;
    for (size_t i = 0; i < machine->win_count; i++)
        if (urn->ways[FIRST_WIN_PRIZE + i] == 0)
            problems_warning(problems, machine->file, machine->wins[i].line,
                             "%s can never be won: the reels cannot show it, or another win that "
                             "is as rare or rarer always takes its place; change its match, or the "
                             "weights",
                             machine->wins[i].name);
}
