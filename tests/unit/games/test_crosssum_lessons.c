/* Every shipped lesson, judged by its grids alone against what its name promises. */
#include "crosssum_judge.h"
#include "games/crosssum/examples.h"
#include "games/crosssum/lessons.h"

#include <kioskade/base/memory.h>

/* Numbers are in twelfths here, so that fractions are whole. */
enum { ONE = 12, MOST_FACTS = 200, SEEDS = SAMPLE(12) };

struct sum {
    int64_t left, right;
    char sign;
};

struct promise {
    const char *name, *signs;
    const char *tables; /* or NULL: then any two of the numbers */
    const char *numbers;
    int64_t least, most; /* for an answer */
};

#define TO_12 "1 2 3 4 5 6 7 8 9 10 11 12"
#define ALL "2 3 4 5 6 7 8 9 10 11 12"

static const struct promise promises[] = {
    {"Sums to 10", "+", NULL, "1 2 3 4 5 6 7 8 9", 0, 10},
    {"Take away within 10", "-", NULL, "1 2 3 4 5 6 7 8 9 10", 0, 10},
    {"Sums to 20", "+", NULL, "2 3 4 5 6 7 8 9 10", 0, 20},
    {"Take away within 20", "-", NULL, "5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20", 0, 20},
    {"Tens", "+-", NULL, "10 20 30 40 50 60 70 80 90", 0, 100},
    {"2 times table", "*", "2", TO_12, 0, 144},
    {"5 and 10 times tables", "*", "5 10", TO_12, 0, 144},
    {"Divide by 2, 5 and 10", "/", "2 5 10", TO_12, 0, 144},
    {"3 times table", "*", "3", TO_12, 0, 144},
    {"4 times table", "*", "4", TO_12, 0, 144},
    {"8 times table", "*", "8", TO_12, 0, 144},
    {"Divide by 3, 4 and 8", "/", "3 4 8", TO_12, 0, 144},
    {"6 times table", "*", "6", TO_12, 0, 144},
    {"7 times table", "*", "7", TO_12, 0, 144},
    {"9 times table", "*", "9", TO_12, 0, 144},
    {"11 and 12 times tables", "*", "11 12", TO_12, 0, 144},
    {"All the tables", "*", ALL, TO_12, 0, 144},
    {"All the divisions", "/", ALL, TO_12, 0, 144},
    {"Below zero", "-", NULL, "1 2 3 4 5 6 7 8 9", -8, 8},
    {"Negative numbers", "+-", NULL, "-4 -3 -2 -1 1 2 3 4", -8, 8},
    {"Fractions of amounts", "*", "4 6 8 12", "0.5 0.333 0.667 0.25 0.75", 0, 12},
    {"Halves and quarters", "+-", NULL, "0.25 0.5 0.75 1 1.5 2", 0, 4},
};

struct facts {
    size_t count;
    struct sum all[MOST_FACTS];
    int asked[MOST_FACTS];
};

static size_t place_of(const struct facts *facts, struct sum sum)
{
    size_t i = 0;
    for (; i < facts->count; i++) {
        struct sum each = facts->all[i];
        if (each.sign == sum.sign &&
            ((each.left == sum.left && each.right == sum.right) ||
             (strchr("+*", sum.sign) && each.left == sum.right && each.right == sum.left)))
            break;
    }
    return i;
}

static bool next_number(const char **text, int64_t *number)
{
    char *end = NULL;
    double value = strtod(*text, &end) * ONE;
    *number = (int64_t)(value + (value < 0 ? -0.5 : 0.5));
    bool has_one = end != *text;
    *text = end;
    return has_one;
}

static void add_promised(struct facts *facts, const struct promise *promise, struct sum sum)
{
    int64_t product = sum.left * sum.right / ONE;
    int64_t value = sum.sign == '+'   ? sum.left + sum.right
                    : sum.sign == '-' ? sum.left - sum.right
                                      : product;
    if (sum.sign == '/')
        sum = (struct sum){product, sum.left, '/'};
    if (value < promise->least * ONE || value > promise->most * ONE ||
        (promise->tables && value % ONE) || place_of(facts, sum) < facts->count)
        return;
    assert_true(facts->count < MOST_FACTS);
    facts->all[facts->count++] = sum;
}

static struct facts facts_promised(const struct promise *promise)
{
    struct facts facts = {0};
    struct sum sum;
    for (const char *sign = promise->signs; (sum.sign = *sign); sign++)
        for (const char *lefts = promise->tables ? promise->tables : promise->numbers;
             next_number(&lefts, &sum.left);)
            for (const char *rights = promise->numbers; next_number(&rights, &sum.right);)
                add_promised(&facts, promise, sum);
    return facts;
}

static int64_t twelfths(struct cell cell)
{
    return cell.value.num * ONE / cell.value.den;
}

/* Every pair in the grid that makes the target must be one and the same of the lesson's facts. */
static size_t fact_asked(const struct crosssum *game, const struct facts *facts)
{
    static const struct place ways[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const struct grid *grid = &game->grid;
    size_t found = facts->count;
    for (int32_t i = 0; i < grid->size * grid->size; i += 2) {
        struct place from = {i / grid->size, i % grid->size};
        for (const struct place *way = ways; way < ways + COUNT_OF(ways); way++) {
            struct run run = {from, {from.row + 2 * way->row, from.column + 2 * way->column}};
            if (!grid_holds(grid, run.to) ||
                !judge_equal(judge_read(grid, run), game->targets[game->target_index].value))
                continue;
            size_t place = place_of(
                facts,
                (struct sum){twelfths(grid->cells[from.row][from.column]),
                             twelfths(grid->cells[run.to.row][run.to.column]),
                             grid->cells[from.row + way->row][from.column + way->column].sign});
            assert_true(place < facts->count && (found == facts->count || found == place));
            found = place;
        }
    }
    assert_true(found < facts->count);
    return found;
}

/* In rounds of ten, by a pupil who never errs. Returns how many targets it took to meet them all.
 */
static size_t play_through(const struct crosssum_settings *settings, struct facts facts,
                           uint64_t seed)
{
    struct progress progress = {0};
    struct table table = {.random = random_seeded(seed), .game.is_over = true};
    table.world =
        (struct crosssum_world){settings, GRID_MAX, &table.random, &progress, USUAL_ROUND};
    size_t targets = 0;
    for (size_t met = 0; met < facts.count && targets < 10 * facts.count; targets++) {
        if (table.game.is_over)
            crosssum_start(&table.game, &table.world);
        met += facts.asked[fact_asked(&table.game, &facts)]++ == 0;
        struct attempt attempt = {.was_found = true, .was_right = true, .taken = 3000};
        struct change change = {0};
        assert_true(grid_fact(&table.game.grid,
                              table.game.targets[table.game.target_index].solution, &attempt.fact));
        table_answer(&table);
        progress_note(&progress, "key", attempt, &change);
        change_clear(&change);
    }
    progress_clear(&progress);
    return targets;
}

static void check_lesson(const struct crosssum_settings *settings, const struct promise *promise)
{
    struct facts facts = facts_promised(promise);
    assert_true(facts.count >= 10);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        size_t targets = play_through(settings, facts, seed);
        if (targets > 2 * facts.count)
            fail_msg("%s: %zu targets for %zu facts", promise->name, targets, facts.count);
    }
}

TEST(each_lesson_asks_for_its_own_facts_and_soon_for_all)
{
    struct settings settings = loaded("[crosssum]\nladder = yes\nlargest_number = 8");
    struct syllabus *syllabus = memory_zeroed(1, sizeof(*syllabus));
    syllabus_make(syllabus, &settings, true);
    assert_int_equal(syllabus->count, COUNT_OF(promises));
    for (size_t i = 0; i < COUNT_OF(promises); i++) {
        assert_string_equal(syllabus->lessons[i].name, promises[i].name);
        check_lesson(&syllabus->lessons[i].settings, &promises[i]);
    }
    free(syllabus);
}

TEST(so_do_a_teachers_own_tables)
{
    struct table table;
    table_configure(&table, "tables = 7, 8");
    check_lesson(&table.settings, &(struct promise){"7, 8", "*", "7 8", TO_12, 0, 144});
    table_configure(&table, "tables = 7, 8\noperators = *, /");
    check_lesson(&table.settings, &(struct promise){"7, 8 both ways", "*/", "7 8", TO_12, 0, 144});
}

TEST(the_tutorial_and_the_stage_cards_follow_the_settings)
{
    struct table table;
    table_configure(&table, "tables = 7");
    struct tutorial tutorial = tutorial_make(&table.settings);
    for (size_t i = 0; i < TUTORIAL_STEPS; i++) {
        struct fact fact;
        assert_true(grid_fact(&tutorial.steps[i].grid, tutorial.steps[i].run, &fact));
        assert_true(fact.sign == '*' && (fact.left.num == 7 || fact.right.num == 7));
    }
    size_t samples = 0;
    for (table_start(&table, "operators = *\nlongest_run = 2", 1); table.game.stage < 40;) {
        table_finish_grid(&table);
        judge_grid(&table.game, &table.settings);
        struct stage_card card = stage_card_make(&table.game, &table.world);
        assert_int_not_equal(table.game.twist, TWIST_LONGER_RUNS);
        assert_null(strchr(card.sample.text, '+'));
        assert_ptr_equal(strchr(card.sample.text, '*'), strrchr(card.sample.text, '*'));
        samples += *card.sample.text != '\0';
    }
    assert_true(samples > 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lesson_asks_for_its_own_facts_and_soon_for_all),
        cmocka_unit_test(so_do_a_teachers_own_tables),
        cmocka_unit_test(the_tutorial_and_the_stage_cards_follow_the_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
