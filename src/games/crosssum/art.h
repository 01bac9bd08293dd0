#pragma once

#include "grid.h"

#include <kioskade/ui/widgets.h>

extern const struct theme crosssum_theme;

/* The only other colour, for the last seconds. */
#define ALARM_RED RGB(0xff4055)

/* Arithmetic to be typeset: terms such as "-7/4", "*" or "=", with a space between them. Any
 * other term is a word. */
struct math {
    char text[TEXT_SIZE];
};

struct math math_of_value(struct rational value);
struct math math_of_fact(struct fact fact); /* with its answer */
struct math math_of_run(const struct grid *grid, struct run run);

/* With real signs and stacked fractions, shrunk to fit. */
void crosssum_draw_math(struct scene *scene, struct rect box, int32_t cap, color tint,
                        enum text_align align, const struct math *math);

/* What is lit on a grid. Any of them may be NULL. */
struct grid_marks {
    const struct run *chosen; /* solid */
    const struct run *judged; /* outlined, in its own colour */
    color judged_tint;
    const struct place *hint;
};

/* The area must divide evenly into cells. */
struct rect crosssum_cell(struct rect area, const struct grid *grid, struct place place);
struct rect crosssum_fit_grid(struct rect area, int32_t size);
void crosssum_draw_grid(struct scene *scene, struct rect area, const struct grid *grid,
                        const struct grid_marks *marks);

void crosssum_draw_tally(struct scene *scene, struct rect rect, int32_t count, color tint);
void crosssum_draw_logo(struct scene *scene, struct rect rect);
