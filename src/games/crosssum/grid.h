#pragma once

#include "rational.h"
#include "statement.h"

#include <kioskade/kit/progress.h>

enum { GRID_MAX = 9 };

/* Numbers stand where row + column is even, operators between. */
struct cell {
    char sign; /* one of + - * /, or 0 for a number */
    struct rational value;
};

struct grid {
    int32_t size;
    struct cell cells[GRID_MAX][GRID_MAX];
};

struct place {
    int32_t row, column;
};

/* Read from `from` to `to`, which share a row or a column. */
struct run {
    struct place from, to;
};

/* How many cells the run covers, and the one at an index. 0 if it is not straight. */
int32_t run_length(struct run run);
struct place run_place(struct run run, int32_t index);

/* A number, or a minus. */
bool grid_can_start(const struct grid *grid, struct place place);

/* Drops a trailing operator. False if what is left is no run: crooked, off the grid, wrongly begun
 * or short of two numbers. */
bool grid_trim_run(const struct grid *grid, struct run *run);

/* False for a division by zero. The run must be trimmed. */
bool grid_evaluate(const struct grid *grid, struct run run, struct rational *value);

/* "3", "-1/2", "*" */
void cell_format(const struct cell *cell, char *out, size_t size);

/* "-3 + 6 / (1/2) * (-2)" */
void grid_format_run(const struct grid *grid, struct run run, char *out, size_t size);

bool grid_holds(const struct grid *grid, struct place place);
const struct cell *grid_run_cell(const struct grid *grid, struct run run, int32_t index);

/* Writes the fact along a run of three cells. A sum or a product may be turned round. */
void grid_plant(struct grid *grid, struct run run, struct fact fact, bool is_turned);

/* These take a trimmed run. The first is false if it has more than two numbers. */
bool grid_fact(const struct grid *grid, struct run run, struct fact *fact);
int32_t run_numbers(struct run run);
struct statement grid_statement(const struct grid *grid, struct run run);
