#pragma once

#include <kioskade/base/geometry.h>

#include <stddef.h>

/* Each takes a strip off one side of the area, and a gap after it. */
struct rect cut_top(struct rect *area, int32_t size, int32_t gap);
struct rect cut_bottom(struct rect *area, int32_t size, int32_t gap);
struct rect cut_left(struct rect *area, int32_t size, int32_t gap);
struct rect cut_right(struct rect *area, int32_t size, int32_t gap);

/* One of `count` parts of exactly equal size, so that they can share sprites. */
struct rect layout_column(struct rect area, int32_t count, int32_t gap, int32_t index);
struct rect layout_row(struct rect area, int32_t count, int32_t gap, int32_t index);

/* Of a grid, row by row. */
struct rect layout_cell(struct rect area, struct size grid, int32_t gap, int32_t index);
/* The same for `count` cells, best first: a short row goes first, and is stretched. */
struct rect layout_ranked_cell(struct rect area, struct size grid, int32_t gap, int32_t count,
                               int32_t index);

/* The largest rectangle of the given width to height, centred. */
struct rect layout_fit(struct rect area, double aspect);

int32_t scaled(int32_t length, double factor);

/* How far `elapsed` is through `duration`, held within 0 to 1. */
double progress(int64_t elapsed, int64_t duration);

/* Fast, then slowing to a stop. */
double ease_out(double t);
