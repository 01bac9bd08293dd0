#include "unit.h"

#include "games/reels/odds/odds.h"
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static struct machine *parsed(const char *file, const char *text)
{
    struct problems problems = {0};
    struct machine *machine = machine_read_memory(file, text, strlen(text), NULL, &problems);
    assert_string_equal(problems_first_error(&problems), "");
    return machine;
}

static struct machine *shipped(const char *name)
{
    char path[MACHINE_PATH_SIZE];
    TEXT_FORMAT(path, "%s/config/machines/%s", getenv("KIOSKADE_SOURCE"), name);
    struct problems problems = {0};
    struct machine *machine = machine_read_file(path, NULL, &problems);
    assert_string_equal(problems_first_error(&problems), "");
    return machine;
}

static void assert_frequency(int64_t seen, int64_t trials, double chance)
{
    double expected = (double)trials * chance, slack = 4.5 * sqrt(expected * (1 - chance));
    assert_in_range(seen, (int64_t)fmax(0, expected - slack), (int64_t)(expected + slack));
}

/* Spins through the model, and returns how often the loser showed in a window. */
static double spin_against_sheet(const struct machine *machine)
{
    enum { SPINS = 1000000, PURSE = 100000000 };
    struct odds_sheet sheet;
    machine_odds(machine, 1, false, &sheet);
    machine_add_spread(machine, &sheet);
    struct slot_rules rules = machine_rules(machine);
    struct slot_state game = {.balance = PURSE, .bet = 5};
    struct random random = random_seeded(3);
    int64_t paid[MACHINE_MAX_WINS] = {0}, losers = 0, of_a_kind = 0;
    for (int32_t spin = 0; spin < SPINS; spin++) {
        slot_spin(&rules, &game, &random);
        for (size_t i = 0; i < sheet.count; i++)
            paid[i] += game.win == sheet.wins[i].pays * game.bet;
        for (size_t reel = 0; reel < machine->reels; reel++)
            losers += machine->symbols[game.outcome.grid.rows[0].symbols[reel]].role == ROLE_LOSER;
        of_a_kind += machine_is_of_a_kind(machine, &game.outcome.grid);
    }
    for (size_t i = 0; i < sheet.count; i++)
        assert_frequency(paid[i], SPINS, (double)sheet.wins[i].ways / (double)sheet.outcomes);
    assert_frequency(of_a_kind, SPINS, machine_chance_of_a_kind(machine));
    double returned = 1 + (double)(game.balance - PURSE) / (double)(SPINS * game.bet);
    assert_true(fabs(returned - odds_return(&sheet)) < 4.5 * sheet.deviation.value / sqrt(SPINS));
    return (double)losers / SPINS / (double)machine->reels;
}

TEST(a_million_spins_agree_with_the_sheet)
{
    struct machine *orbit = shipped("orbit/orbit.ini"), *fruit = shipped("fruit.ini");
    assert_true(fabs(spin_against_sheet(orbit) - 0.5) < 0.0013);
    assert_true(fabs(spin_against_sheet(fruit) - 0.25) < 0.0013);
    free(orbit);
    free(fruit);
}

/* Sums over paid spins, each with the free spins that it led to. */
struct run {
    double spins, hits, rounds, free_spins, returned, squares;
    int64_t prizes[PRIZE_COUNT];
};

static void play_paid_spin(const struct slot_rules *rules, struct slot_state *game,
                           struct random *random, struct run *run)
{
    game->balance = rules->cost;
    slot_spin(rules, game, random);
    run->spins++;
    run->hits += game->win > 0;
    run->rounds += game->round.left > 0;
    for (size_t i = 0; i < game->outcome.win_count; i++)
        run->prizes[game->outcome.wins[i].prize] += game->outcome.wins[i].line <= 0;
    while (game->round.left > 0)
        slot_spin(rules, game, random);
    run->free_spins += (double)game->round.played;
    double stakes = (double)game->balance / (double)rules->cost;
    run->returned += stakes;
    run->squares += stakes * stakes;
}

TEST(ten_million_spins_of_wildwood_agree_with_its_sheet)
{
    enum { SPINS = SAMPLE(10000000) };
    struct machine *machine = shipped("wildwood/wildwood.ini");
    struct odds_sheet sheet;
    machine_odds(machine, 1, false, &sheet);
    machine_add_spread(machine, &sheet);
    assert_true(odds_return(&sheet) > 0.94 && odds_return(&sheet) < 0.96 && !sheet.simulated);
    struct slot_rules rules = machine_rules(machine);
    struct slot_state game = slot_new_game(&rules);
    struct random random = random_seeded(5);
    struct run run = {0};
    while (run.spins < SPINS)
        play_paid_spin(&rules, &game, &random, &run);

    double mean = run.returned / SPINS, deviation = sqrt(run.squares / SPINS - mean * mean);
    print_message("returned %.4f of %.4f, with a deviation of %.3f of %.3f\n", mean,
                  odds_return(&sheet), deviation, sheet.deviation.value);
    assert_true(fabs(mean - odds_return(&sheet)) < 4 * sheet.deviation.value / sqrt(SPINS));
    assert_true(fabs(deviation / sheet.deviation.value - 1) < 60 / sqrt(SPINS));
    assert_true(fabs(run.free_spins / run.rounds - odds_round_length(&sheet)) <
                20 / sqrt(run.rounds));
    assert_frequency((int64_t)run.hits, SPINS, sheet.hit_rate.value);
    assert_frequency((int64_t)run.rounds, SPINS, sheet.free_spins.chance);
    uint16_t prizes[PRIZE_COUNT];
    assert_int_equal(prize_list(machine, prizes), sheet.count);
    for (size_t i = 0; i < sheet.count; i++)
        assert_frequency(run.prizes[prizes[i]], SPINS, sheet.wins[i].probability);
    free(machine);
}

TEST(a_simulated_spread_is_within_its_margins_of_the_exact_one)
{
    struct machine *machine = shipped("classic.ini");
    struct odds_sheet exact, simulated;
    machine_odds(machine, 3, false, &exact);
    simulated = exact;
    machine_add_spread(machine, &exact);
    machine_simulate_spread(machine, &simulated);
    assert_true(exact.hit_rate.margin == 0 && simulated.simulated == 1000000);
    assert_true(fabs(exact.hit_rate.value - simulated.hit_rate.value) <
                2 * simulated.hit_rate.margin);
    assert_true(fabs(exact.deviation.value - simulated.deviation.value) <
                2 * simulated.deviation.margin);
    assert_true(simulated.hit_rate.margin < 0.001 &&
                simulated.deviation.margin < 0.1 * exact.deviation.value);
    free(machine);
}

TEST(each_reel_draws_by_its_own_weights)
{
    struct machine *machine = parsed("m.ini", "[symbol a]\nweight = 0, 3, 1\n"
                                              "[symbol b]\nweight = 2, 1, 0\n"
                                              "[win w]\nmatch = b, a, a\npays = 2");
    assert_true(spin_against_sheet(machine) == 0);
    assert_true(machine_chance_of_a_kind(machine) == 0);
    free(machine);
}

TEST(orbit_opens_on_three_stars_with_a_hundred_dollars)
{
    struct machine *orbit = shipped("orbit/orbit.ini");
    struct slot_rules rules = machine_rules(orbit);
    assert_string_equal(rules.id, "reels-orbit");
    assert_int_equal(rules.start_balance, 100);
    assert_memory_equal(rules.bets, ((money[]){1, 3, 5, 0}), 4 * sizeof(money));
    for (size_t reel = 0; reel < 3; reel++)
        assert_string_equal(orbit->symbols[rules.start_grid.rows[0].symbols[reel]].name, "star");
    free(orbit);
}

#define SMALLEST "[symbol a]\n[win w]\nmatch = a, a, a\npays = 1\n"

TEST(the_id_follows_the_file_and_keeps_machines_apart)
{
    struct machine *plain = parsed("x/Party.INI", "[machine]\nname = Other\n" SMALLEST);
    struct machine *one = parsed("猫.ini", SMALLEST), *other = parsed("犬.ini", SMALLEST);
    assert_string_equal(plain->id, "reels-party");
    assert_string_not_equal(one->id, other->id);
    assert_string_equal(one->name, "猫");
    free(plain);
    free(one);
    free(other);
}

TEST(the_look_and_the_money_are_read)
{
    struct machine *machine =
        parsed("x/m.ini", "[machine]\nbackground = #010203 # dark\ndrum = #040506\nrim = #070809\n"
                          "accent = #0a0b0c\ntext = #0D0E0F\nfont = /f.ttf\npicture = p.png\n"
                          "bets = $1,000, 5, 20\nstart_balance = $2,500\n" SMALLEST);
    const struct machine_look *look = &machine->look;
    color colors[] = {look->background, look->drum, look->rim, look->accent, look->text};
    for (uint32_t i = 0; i < COUNT_OF(colors); i++)
        assert_int_equal(colors[i], RGB(0x010203 + 0x030303 * i));
    assert_false(look->has_stars);
    assert_memory_equal(machine->bets, ((money[]){5, 20, 1000}), 3 * sizeof(money));
    assert_int_equal(machine->start_balance, 2500);
    free(machine);
}

/* The reference, which shares nothing with the product: a machine as it was made up, and a matcher
 * that tries every way to hand the windows out. Symbol 0 is the loser. */
enum { ANY = 0, SAME = 1, MOST_SYMBOLS = 6, MOST_WINS = 8 };

struct recipe {
    size_t reels, symbols, count;
    uint32_t weights[MOST_SYMBOLS][SLOT_MAX_REELS];
    struct recipe_win {
        uint32_t entries[SLOT_MAX_REELS]; /* ANY, SAME, or a bit for each symbol */
        bool any_order;
        int32_t pays;
    } wins[MOST_WINS];
    char text[4096];
};

static void make_up_win(struct recipe *recipe, size_t index, struct random *random)
{
    struct recipe_win *win = &recipe->wins[index];
    win->any_order = random_below(random, 2);
    win->pays = random_between(random, 1, 6);
    TEXT_APPEND(recipe->text, "\n[win %zu]\norder = %s\npays = %d\nmatch = ", index,
                win->any_order ? "any" : "fixed", win->pays);
    for (size_t reel = 0; reel < recipe->reels; reel++) {
        uint32_t entry = random_below(random, 4);
        if (entry > SAME)
            entry = (1 + random_below(random, (1U << (recipe->symbols - 1)) - 1)) << 1;
        win->entries[reel] = entry;
        TEXT_APPEND(recipe->text, "%s%s", reel ? ", " : "",
                    entry == ANY    ? "any"
                    : entry == SAME ? "same"
                                    : "");
        for (size_t symbol = 1; symbol < recipe->symbols; symbol++)
            if (entry >> symbol & 1)
                TEXT_APPEND(recipe->text, "s%zu%s", symbol, entry >> symbol > 1 ? "|" : "");
    }
}

static void make_up(struct recipe *recipe, struct random *random)
{
    *recipe = (struct recipe){0};
    recipe->reels = 3 + random_below(random, 4);
    recipe->symbols = 2 + random_below(random, recipe->reels >= 5 ? 8 - (uint32_t)recipe->reels
                                                                  : MOST_SYMBOLS - 1);
    recipe->count = 1 + random_below(random, MOST_WINS);
    TEXT_FORMAT(recipe->text, "[machine]\nreels = %zu", recipe->reels);
    for (size_t symbol = 0; symbol < recipe->symbols; symbol++) {
        TEXT_APPEND(recipe->text, "\n[symbol s%zu]\n%sweight = ", symbol,
                    symbol ? "" : "role = loser\n");
        for (size_t reel = 0; reel < recipe->reels; reel++) {
            recipe->weights[symbol][reel] = random_below(random, 7) + (symbol == 1);
            TEXT_APPEND(recipe->text, "%s%u", reel ? ", " : "", recipe->weights[symbol][reel]);
        }
    }
    for (size_t i = 0; i < recipe->count; i++)
        make_up_win(recipe, i, random);
}

/* Whether the entries from this one on can have `unused` windows; only `any` may leave `lit`. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as there are reels
static bool fits(const struct recipe_win *win, const struct slot_line *line, size_t entry,
                 uint32_t unused, uint32_t lit, uint16_t same)
{
    for (size_t window = 0; window < SLOT_MAX_REELS; window++) {
        if (!(unused >> window & 1) || (!win->any_order && window != entry))
            continue;
        uint32_t wanted = win->entries[entry];
        uint16_t symbol = line->symbols[window];
        bool suits = wanted == SAME ? !same || same == symbol : wanted >> symbol & 1;
        if ((wanted == ANY || (suits && symbol != 0 && (lit >> window & 1))) &&
            fits(win, line, entry + 1, unused & ~(1U << window), lit,
                 wanted == SAME ? symbol : same))
            return true;
    }
    return unused == 0;
}

/* Returns the recipe's best win for the line, or MOST_WINS, having checked that the machine's is
 * that one. */
static size_t check_line(const struct recipe *recipe, const struct machine *machine,
                         const struct slot_line *line)
{
    uint32_t all = (1U << recipe->reels) - 1, lit = 0;
    size_t best = MOST_WINS;
    for (size_t i = 0; i < recipe->count; i++)
        if ((best == MOST_WINS || recipe->wins[i].pays > recipe->wins[best].pays) &&
            fits(&recipe->wins[i], line, 0, all, all, 0))
            best = i;
    struct slot_outcome outcome = {.grid.rows[0] = *line};
    machine_judge(machine, (struct slot_terms){1, 1, 1, false}, &outcome);
    const struct machine_win *win =
        outcome.win_count ? &machine->wins[outcome.wins[0].prize - FIRST_WIN_PRIZE] : NULL;
    lit = win ? outcome.wins[0].cells : 0;
    assert_int_equal(win ? win->name[0] - '0' : MOST_WINS, best);
    int needed = 0;
    for (size_t reel = 0; best < MOST_WINS && reel < recipe->reels; reel++)
        needed += recipe->wins[best].entries[reel] != ANY;
    assert_int_equal(__builtin_popcount(lit), needed);
    assert_true(best == MOST_WINS || fits(&recipe->wins[best], line, 0, all, lit, 0));
    return best;
}

TEST(random_machines_pay_and_count_as_brute_force_does)
{
    struct random random = random_seeded(11);
    for (int round = 0; round < 500; round++) {
        struct recipe recipe;
        make_up(&recipe, &random);
        struct machine *machine = parsed("m.ini", recipe.text);
        int64_t ways[MOST_WINS + 1] = {0}, outcomes = 0;
        size_t lines = (size_t)llround(pow((double)recipe.symbols, (double)recipe.reels));
        for (size_t number = 0; number < lines; number++) {
            struct slot_line line = {{0}};
            int64_t weight = 1;
            for (size_t reel = 0, rest = number; reel < recipe.reels; reel++) {
                line.symbols[reel] = (uint16_t)(rest % recipe.symbols);
                weight *= recipe.weights[line.symbols[reel]][reel];
                rest /= recipe.symbols;
            }
            ways[check_line(&recipe, machine, &line)] += weight;
            outcomes += weight;
        }
        struct odds_sheet sheet;
        machine_odds(machine, 1, false, &sheet);
        assert_int_equal(sheet.outcomes, outcomes);
        assert_int_equal(sheet.count, recipe.count);
        for (size_t i = 0; i < sheet.count; i++)
            assert_int_equal(sheet.wins[i].ways, ways[sheet.wins[i].name[0] - '0']);
        free(machine);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_spins_agree_with_the_sheet),
        cmocka_unit_test(ten_million_spins_of_wildwood_agree_with_its_sheet),
        cmocka_unit_test(a_simulated_spread_is_within_its_margins_of_the_exact_one),
        cmocka_unit_test(each_reel_draws_by_its_own_weights),
        cmocka_unit_test(orbit_opens_on_three_stars_with_a_hundred_dollars),
        cmocka_unit_test(the_id_follows_the_file_and_keeps_machines_apart),
        cmocka_unit_test(the_look_and_the_money_are_read),
        cmocka_unit_test(random_machines_pay_and_count_as_brute_force_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
