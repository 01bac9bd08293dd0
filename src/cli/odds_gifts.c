#include "odds_gifts.h"

#include <kioskade/base/text.h>
#include <kioskade/kit/record.h>

#include <math.h>
#include <stdio.h>

static int64_t whole_visitors(double visitors)
{
    return isinf(visitors) ? UNLIMITED : llround(fmin(visitors, 1e18));
}

/* The fewest that the daily limit lets it go in, today among them. */
static int64_t fewest_days(const struct odds_gift *gift)
{
    if (gift->left == UNLIMITED || gift->per_day == UNLIMITED)
        return UNLIMITED;
    return (gift->left > 0) + (gift->left - gift->left_today + gift->per_day - 1) / gift->per_day;
}

void odds_add_gifts(const struct odds_sheet *sheet, json_object *root)
{
    for (size_t i = 0; i < sheet->count; i++)
        record_set_text(json_object_array_get_idx(record_rows(root, "wins"), i), "prize",
                        sheet->gifts[sheet->wins[i].gift].name);
    for (const struct odds_gift *gift = sheet->gifts; gift < sheet->gifts + sheet->gift_count;
         gift++) {
        json_object *row = json_object_new_object();
        record_set_text(row, "name", gift->name);
        json_object_object_add(row, "probability", json_object_new_double(gift->probability));
        gift_set_amount(row, "left", gift->left);
        gift_set_amount(row, "left_today", gift->left_today);
        gift_set_amount(row, "visitors", whole_visitors(gift->visitors));
        gift_set_amount(row, "days", fewest_days(gift));
        json_object_array_add(record_rows(root, "prizes"), row);
    }
    gift_set_amount(root, "visitors", whole_visitors(sheet->visitors));
}

static void print_lifetime(const struct odds_gift *gift)
{
    if (gift->left == 0) {
        puts("  none left");
        return;
    }
    if (gift->left == UNLIMITED)
        fputs("  no limit to the stock", stdout);
    else
        printf("  %s left", figure_count(gift->left).text);
    if (!isinf(gift->visitors))
        printf(", which should last about %s visitors",
               figure_count(whole_visitors(gift->visitors)).text);
    putchar('\n');
    if (gift->per_day == UNLIMITED)
        return;
    printf("  at most %s a day, with %s more today", figure_count(gift->per_day).text,
           figure_count(gift->left_today).text);
    if (fewest_days(gift) != UNLIMITED && fewest_days(gift) > 1)
        printf(", so it lasts at least %s days", figure_count(fewest_days(gift)).text);
    putchar('\n');
}

static void print_gift(const struct odds_sheet *sheet, size_t index)
{
    const struct odds_gift *gift = &sheet->gifts[index];
    char name[GIFT_NAME_SIZE];
    TEXT_COPY(name, gift->name);
    text_make_printable(name);
    printf("\n%s", name);
    if (gift->probability > 0)
        printf(": 1 spin in %.1f", 1 / gift->probability);
    putchar('\n');
    for (const struct odds_win *win = sheet->wins; win < sheet->wins + sheet->count; win++)
        if (win->gift == index && win->ways > 0)
            printf("  %s: %s way%s, %.6f%%\n", win->name, figure_count(win->ways).text,
                   win->ways == 1 ? "" : "s", 100 * win->probability);
    print_lifetime(gift);
}

void odds_print_gifts(const struct odds_sheet *sheet)
{
    printf("%s: %s equally likely outcomes, with the stock in hand\n", sheet->title,
           figure_count(sheet->outcomes).text);
    for (size_t i = 0; i < sheet->gift_count; i++)
        print_gift(sheet, i);
    printf("\nhit rate            %.2f%% (%s ways)\n", 100 * sheet->hit_rate.value,
           figure_count(sheet->hits).text);
    if (!isinf(sheet->visitors))
        printf("the stock lasts     about %s visitors, if no daily limit holds it back\n",
               figure_count(whole_visitors(sheet->visitors)).text);
}
