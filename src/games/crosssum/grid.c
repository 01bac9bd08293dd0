#include "grid.h"

#include <kioskade/base/text.h>

#include <stdlib.h>

static int32_t direction(int32_t from, int32_t to)
{
    return (to > from) - (to < from);
}

int32_t run_length(struct run run)
{
    int32_t rows = abs(run.to.row - run.from.row);
    int32_t columns = abs(run.to.column - run.from.column);
    return rows && columns ? 0 : rows + columns + 1;
}

struct place run_place(struct run run, int32_t index)
{
    return (struct place){run.from.row + index * direction(run.from.row, run.to.row),
                          run.from.column + index * direction(run.from.column, run.to.column)};
}

int32_t run_numbers(struct run run)
{
    return (run_length(run) + 1) / 2;
}

bool grid_holds(const struct grid *grid, struct place place)
{
    return place.row >= 0 && place.row < grid->size && place.column >= 0 &&
           place.column < grid->size;
}

const struct cell *grid_run_cell(const struct grid *grid, struct run run, int32_t index)
{
    struct place place = run_place(run, index);
    return &grid->cells[place.row][place.column];
}

bool grid_can_start(const struct grid *grid, struct place place)
{
    if (!grid_holds(grid, place))
        return false;
    char sign = grid->cells[place.row][place.column].sign;
    return sign == 0 || sign == '-';
}

bool grid_trim_run(const struct grid *grid, struct run *run)
{
    if (!grid_can_start(grid, run->from) || !grid_holds(grid, run->to))
        return false;
    int32_t length = run_length(*run) - (grid->cells[run->to.row][run->to.column].sign != 0);
    if (length < 3)
        return false;
    run->to = run_place(*run, length - 1);
    return true;
}

struct statement grid_statement(const struct grid *grid, struct run run)
{
    int32_t first = grid_run_cell(grid, run, 0)->sign ? 1 : 0;
    struct rational number = grid_run_cell(grid, run, first)->value;
    struct statement statement =
        statement_begin((struct rational){first ? -number.num : number.num, number.den});
    for (int32_t i = first + 2; i < run_length(run); i += 2)
        statement_extend(&statement, grid_run_cell(grid, run, i - 1)->sign,
                         grid_run_cell(grid, run, i)->value);
    return statement;
}

bool grid_fact(const struct grid *grid, struct run run, struct fact *fact)
{
    int32_t first = grid_run_cell(grid, run, 0)->sign ? 1 : 0;
    struct rational left = grid_run_cell(grid, run, first)->value;
    struct rational right = grid_run_cell(grid, run, first + 2)->value;
    *fact = fact_make((struct operand){(int32_t)(first ? -left.num : left.num), (int32_t)left.den},
                      grid_run_cell(grid, run, first + 1)->sign,
                      (struct operand){(int32_t)right.num, (int32_t)right.den});
    return run_numbers(run) == 2;
}

void grid_plant(struct grid *grid, struct run run, struct fact fact, bool is_turned)
{
    const struct cell cells[] = {{0, {fact.left.num, fact.left.den}},
                                 {fact.sign, {0, 1}},
                                 {0, {fact.right.num, fact.right.den}}};
    for (int32_t i = 0; i < 3; i++) {
        struct place place = run_place(run, i);
        grid->cells[place.row][place.column] =
            cells[is_turned && (fact.sign == '+' || fact.sign == '*') ? 2 - i : i];
    }
}

bool grid_evaluate(const struct grid *grid, struct run run, struct rational *value)
{
    struct statement statement = grid_statement(grid, run);
    return statement_value(&statement, value) == ARITHMETIC_OK;
}

void cell_format(const struct cell *cell, char *out, size_t size)
{
    if (cell->sign)
        text_format(out, size, "%c", cell->sign);
    else
        rational_format(cell->value, out, size);
}

void grid_format_run(const struct grid *grid, struct run run, char *out, size_t size)
{
    text_copy(out, size, "");
    for (int32_t i = 0; i < run_length(run); i++) {
        const struct cell *cell = grid_run_cell(grid, run, i);
        char text[RATIONAL_TEXT_SIZE];
        cell_format(cell, text, sizeof(text));
        if (cell->sign)
            text_append(out, size, i == 0 ? "%s" : " %s ", text);
        else if (cell->value.den != 1 || (i > 0 && cell->value.num < 0))
            text_append(out, size, "(%s)", text);
        else
            text_append(out, size, "%s", text);
    }
}
