/* A prize machine's draws against its sheet. */
#include "games/reels/stand/urn.h"
#include "unit.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define WINS                                                                                       \
    "[win pair]\nmatch = cup, cup, any\norder = any\nprize = Coffee\nstock = 400\n"                \
    "[win cups]\nmatch = cup, cup, cup\nprize = Mug\nstock = 90\n"                                 \
    "[win bears]\nmatch = bear, bear, bear\nprize = Teddy\nstock = 10\n"

static const char weighted[] =
    "[symbol bear]\n[symbol cup]\nweight = 2\n[symbol dud]\nweight = 3\nrole = loser\n" WINS;
static const char stripped[] =
    "[symbol bear]\n[symbol cup]\n[symbol dud]\nrole = loser\n[strips]\n"
    "1 = dud, cup, dud, bear, cup, dud\n2 = cup, cup, bear, dud, dud, dud\n"
    "3 = bear, dud, cup, dud, cup, dud\n" WINS;

enum { COFFEE, MUG, TEDDY, GIFTS };

struct rig {
    struct machine *machine;
    struct urn urn;
    struct stock stock;
};

static struct rig *open_rig(const char *text)
{
    struct problems problems = {0};
    struct rig *rig = memory_zeroed(1, sizeof(*rig));
    rig->machine = machine_read_memory("m.ini", text, strlen(text), NULL, &problems);
    assert_string_equal(problems_first_error(&problems), "");
    rig->urn = urn_fill(rig->machine, memory_zeroed(urn_size(rig->machine), 1));
    stock_load(&rig->stock,
               &(struct stockroom){"m", &rig->machine->gifts.list, .ledger = &(struct ledger){0}});
    return rig;
}

static void close_rig(struct rig *rig)
{
    free(rig->urn.verdicts);
    free(rig->machine);
    free(rig);
}

/* As the code that pays judges it, and not by the urn's own verdicts. */
static int32_t draw_gift(const struct rig *rig, struct random *random, struct slot_grid *grid)
{
    struct slot_outcome outcome;
    *grid = outcome.grid = urn_draw(&rig->urn, stock_in_hand(&rig->stock), random);
    machine_judge(rig->machine, (struct slot_terms){1, 1, 1, false}, &outcome);
    return outcome.win_count == 0
               ? NO_GIFT
               : (int32_t)rig->machine->wins[outcome.wins[0].prize - FIRST_WIN_PRIZE].gift;
}

static void assert_near(int64_t count, int64_t draws, double chance)
{
    double mean = (double)draws * chance;
    assert_true(fabs((double)count - mean) <= 4 * sqrt(mean * (1 - chance)));
}

/* Of 216 lines, 48 win Coffee, 8 a Mug and 1 a Teddy. */
static void assert_true_to_sheet(const struct rig *rig, const int64_t ways[GIFTS])
{
    enum { DRAWS = 100000, LOSING = 216 - 48 - 8 - 1 };
    struct odds_sheet sheet;
    urn_odds(&rig->urn, &rig->stock, &sheet);
    int64_t outcomes = LOSING + ways[COFFEE] + ways[MUG] + ways[TEDDY];
    assert_int_equal(sheet.outcomes, outcomes);

    struct random random = random_seeded((uint64_t)outcomes);
    struct slot_rules rules = machine_rules(rig->machine);
    int64_t counts[GIFTS + 1] = {0}, stops[6] = {0};
    for (int32_t i = 0; i < DRAWS; i++) {
        struct slot_grid grid;
        counts[1 + draw_gift(rig, &random, &grid)]++;
        assert_true(!rules.fits_strips || rules.fits_strips(rig->machine, &grid));
        stops[grid.stops[0]]++;
    }
    for (size_t gift = 0; gift < GIFTS; gift++) {
        assert_true(sheet.gifts[gift].probability == (double)ways[gift] / (double)outcomes);
        assert_near(counts[1 + gift], DRAWS, sheet.gifts[gift].probability);
    }
    /* The first strip's two cups come equally often. */
    assert_near(stops[1], stops[1] + stops[4], 0.5);
}

TEST(draws_are_true_to_the_sheet_before_and_after_a_prize_runs_out)
{
    const char *const texts[] = {weighted, stripped};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct rig *rig = open_rig(texts[i]);
        assert_true_to_sheet(rig, (const int64_t[]){48, 8, 1});
        /* Three cups are then never drawn: they do not become a pair. */
        rig->stock.items[MUG].given = 90;
        assert_true_to_sheet(rig, (const int64_t[]){48, 0, 1});
        rig->stock.items[COFFEE].given = 400;
        assert_true_to_sheet(rig, (const int64_t[]){0, 0, 1});
        close_rig(rig);
    }
}

TEST(the_stock_lasts_as_many_visitors_as_the_sheet_says)
{
    enum { RUNS = 100 };
    struct rig *rig = open_rig(weighted);
    struct odds_sheet sheet;
    urn_odds(&rig->urn, &rig->stock, &sheet);
    struct random random = random_seeded(1);
    double lasted[GIFTS] = {0};
    for (int32_t run = 0; run < RUNS; run++) {
        for (size_t gift = 0; gift < GIFTS; gift++)
            rig->stock.items[gift].given = 0;
        for (int64_t visitors = 1; stock_in_hand(&rig->stock); visitors++) {
            int32_t gift = draw_gift(rig, &random, &(struct slot_grid){0});
            if (gift == NO_GIFT)
                continue;
            rig->stock.items[gift].given++;
            lasted[gift] += stock_left(&rig->stock.items[gift]) == 0 ? (double)visitors / RUNS : 0;
        }
    }
    for (size_t gift = 0; gift < GIFTS; gift++)
        assert_true(fabs(lasted[gift] / sheet.gifts[gift].visitors - 1) < 0.08);
    assert_true(sheet.visitors == sheet.gifts[MUG].visitors);
    close_rig(rig);
}

TEST(the_last_prize_is_drawn_at_once_however_rare)
{
    struct rig *rig = open_rig("[symbol bear]\n[symbol cup]\nweight = 2000000\n"
                               "[win all]\nmatch = any, any, any\nprize = Sweet\nstock = 0\n"
                               "[win bears]\nmatch = bear, bear, bear\nprize = Teddy\n");
    struct random random = random_seeded(1);
    assert_int_equal(draw_gift(rig, &random, &(struct slot_grid){0}), 1);
    close_rig(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_are_true_to_the_sheet_before_and_after_a_prize_runs_out),
        cmocka_unit_test(the_stock_lasts_as_many_visitors_as_the_sheet_says),
        cmocka_unit_test(the_last_prize_is_drawn_at_once_however_rare)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
