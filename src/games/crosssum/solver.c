#include "solver.h"
#include "settings.h"

#include <kioskade/base/memory.h>

#include <string.h>

enum { PER_OPERATOR = 5, PER_NEGATIVE = 2, PER_FRACTION = 4 };

static int32_t awkwardness(struct rational number)
{
    return (number.num < 0 ? PER_NEGATIVE : 0) + (number.den != 1 ? PER_FRACTION : 0);
}

int32_t solver_difficulty(const struct grid *grid, struct run run, struct rational value)
{
    static const char by_rank[] = CROSSSUM_SIGNS;
    int32_t difficulty = awkwardness(value);
    for (int32_t i = 0; i < run_length(run); i++) {
        const struct cell *cell = grid_run_cell(grid, run, i);
        if (!cell->sign)
            difficulty += awkwardness(cell->value);
        else if (i == 0)
            difficulty += PER_NEGATIVE;
        else
            difficulty += PER_OPERATOR + (int32_t)(strchr(by_rank, cell->sign) - by_rank);
    }
    return difficulty;
}

static void list_from(const struct grid *grid, struct place from, struct place step,
                      struct answers *answers)
{
    for (int32_t reach = grid->cells[from.row][from.column].sign ? 3 : 2;; reach += 2) {
        struct answer answer = {
            .run = {from, {from.row + reach * step.row, from.column + reach * step.column}}};
        if (!grid_holds(grid, answer.run.to) || !grid_evaluate(grid, answer.run, &answer.value))
            return;
        answer.difficulty = solver_difficulty(grid, answer.run, answer.value);
        answers->items[answers->count++] = answer;
    }
}

void solver_list(const struct grid *grid, struct answers *answers)
{
    /* In reading order, which settles ties between equally easy runs. */
    static const struct place steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    answers->count = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        for (struct place from = {0, 0}; from.row < grid->size; from.row++)
            for (from.column = 0; from.column < grid->size; from.column++)
                if (grid_can_start(grid, from))
                    list_from(grid, from, steps[i], answers);
}

void solver_list_easiest(const struct grid *grid, struct answers *answers)
{
    solver_list(grid, answers);
    size_t kept = 0;
    for (size_t i = 0; i < answers->count; i++) {
        struct answer answer = answers->items[i];
        size_t same = 0;
        while (same < kept && !rational_equal(answers->items[same].value, answer.value))
            same++;
        if (same == kept)
            answers->items[kept++] = answer;
        else if (answer.difficulty < answers->items[same].difficulty)
            answers->items[same] = answer;
    }
    answers->count = kept;
}
