#include <kioskade/ui/layout.h>

#include <math.h>

struct rect cut_top(struct rect *area, int32_t size, int32_t gap)
{
    struct rect strip = {area->x, area->y, area->w, size};
    area->y += size + gap;
    area->h -= size + gap;
    return strip;
}

struct rect cut_bottom(struct rect *area, int32_t size, int32_t gap)
{
    area->h -= size + gap;
    return (struct rect){area->x, area->y + area->h + gap, area->w, size};
}

struct rect cut_left(struct rect *area, int32_t size, int32_t gap)
{
    struct rect strip = {area->x, area->y, size, area->h};
    area->x += size + gap;
    area->w -= size + gap;
    return strip;
}

struct rect cut_right(struct rect *area, int32_t size, int32_t gap)
{
    area->w -= size + gap;
    return (struct rect){area->x + area->w + gap, area->y, size, area->h};
}

struct rect layout_column(struct rect area, int32_t count, int32_t gap, int32_t index)
{
    int32_t w = (area.w - gap * (count - 1)) / count;
    /* Spare pixels go to the gaps, so the outer edges stay in line with their neighbours. */
    int32_t x = count > 1 && gap > 0 ? (area.w - w) * index / (count - 1)
                                     : (area.w - w * count) / 2 + w * index;
    return (struct rect){area.x + x, area.y, w, area.h};
}

struct rect layout_row(struct rect area, int32_t count, int32_t gap, int32_t index)
{
    struct rect r = layout_column((struct rect){area.y, area.x, area.h, area.w}, count, gap, index);
    return (struct rect){r.y, r.x, r.h, r.w};
}

struct rect layout_fit(struct rect area, double aspect)
{
    return rect_centered(area, min32(area.w, scaled(area.h, aspect)),
                         min32(area.h, scaled(area.w, 1 / aspect)));
}

int32_t scaled(int32_t length, double factor)
{
    return (int32_t)floor(length * factor + 0.5);
}

double progress(int64_t elapsed, int64_t duration)
{
    return elapsed >= duration ? 1 : elapsed <= 0 ? 0 : (double)elapsed / (double)duration;
}

double ease_out(double t)
{
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

struct rect layout_cell(struct rect area, struct size grid, int32_t gap, int32_t index)
{
    return layout_column(layout_row(area, grid.h, gap, index / grid.w), grid.w, gap,
                         index % grid.w);
}

struct rect layout_ranked_cell(struct rect area, struct size grid, int32_t gap, int32_t count,
                               int32_t index)
{
    int32_t short_by = grid.w * grid.h - count;
    if (index + short_by >= grid.w)
        return layout_cell(area, grid, gap, index + short_by);
    return layout_column(layout_row(area, grid.h, gap, 0), grid.w - short_by, gap, index);
}
