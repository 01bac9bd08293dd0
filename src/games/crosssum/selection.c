#include "selection.h"

#include <kioskade/base/text.h>

#include <math.h>
#include <stdlib.h>

void cell_name(enum player_seat seat, struct place place, char id[CONTROL_ID_SIZE])
{
    text_format(id, CONTROL_ID_SIZE, "cell-%s%d-%d", seat == SEAT_SECOND ? "b-" : "",
                (int)place.row, (int)place.column);
}

int32_t place_to_value(struct place place)
{
    return 1 + place.row * GRID_MAX + place.column;
}

struct place place_from_value(int32_t value)
{
    return (struct place){(value - 1) / GRID_MAX, (value - 1) % GRID_MAX};
}

static bool anchor(struct selection *selection, const struct grid *grid, struct place place)
{
    selection->anchor = selection->reached = place;
    selection->is_anchored = grid_can_start(grid, place);
    selection->began_wrongly = !selection->is_anchored;
    selection->is_bent = false;
    return selection->is_anchored;
}

static bool makes(const struct grid *grid, struct run run, struct rational target)
{
    struct rational value;
    return grid_trim_run(grid, &run) && grid_evaluate(grid, run, &value) &&
           rational_equal(value, target);
}

static bool leads_to(const struct grid *grid, struct run run, struct rational target)
{
    for (int32_t index = run_length(run); grid_holds(grid, run_place(run, index)); index++)
        if (makes(grid, (struct run){run.from, run_place(run, index)}, target))
            return true;
    return false;
}

bool selection_pick(struct selection *selection, const struct grid *grid, struct rational target,
                    struct place place, struct run *run)
{
    *run = (struct run){selection->anchor, place};
    int32_t length = selection->is_anchored ? run_length(*run) : 0;
    if (length == 0) {
        anchor(selection, grid, place);
        return false;
    }
    int32_t step = length - run_length((struct run){selection->anchor, selection->reached});
    selection->reached = place;
    bool is_stepping = step == 1 || step == 2;
    if (length > 1 && is_stepping && !makes(grid, *run, target) && leads_to(grid, *run, target))
        return false;
    /* A neighbour is too near to end a run, so the first end stays. Its own cell takes it back. */
    bool is_run = grid_trim_run(grid, run);
    selection->is_anchored = !is_run && length > 1;
    return is_run;
}

static struct rect grid_rect(const struct selection *selection, const struct scene *scene,
                             const struct grid *grid)
{
    char id[CONTROL_ID_SIZE];
    cell_name(selection->seat, (struct place){0, 0}, id);
    struct rect all = scene_find(scene, id)->rect;
    return (struct rect){all.x, all.y, all.w * grid->size, all.h * grid->size};
}

/* The cell under the finger, moved onto the row or the column that the finger has gone further
 * along. */
static struct place snap(const struct selection *selection, const struct grid *grid,
                         struct rect area, struct point point)
{
    double column = (double)(point.x - area.x) * grid->size / area.w;
    double row = (double)(point.y - area.y) * grid->size / area.h;
    struct place end = selection->pressed;
    if (fabs(column - end.column - 0.5) >= fabs(row - end.row - 0.5))
        end.column = clamp32((int32_t)floor(column), 0, grid->size - 1);
    else
        end.row = clamp32((int32_t)floor(row), 0, grid->size - 1);
    return end;
}

/* Sliding well off the grid, or off the screen, is how a drag is taken back. */
static bool has_strayed(const struct selection *selection, const struct scene *scene,
                        const struct grid *grid, struct point point)
{
    struct rect area = grid_rect(selection, scene, grid);
    int32_t edge = scene_units(scene, 1);
    return !rect_contains(rect_inset(area, -area.w / grid->size, -area.h / grid->size), point) ||
           !rect_contains(rect_inset(scene_place(scene, scene_bounds(scene)), edge, edge), point);
}

static void follow(struct selection *selection, const struct grid *grid, const struct scene *scene,
                   struct point point)
{
    struct rect area = grid_rect(selection, scene, grid);
    /* A tap may wobble by most of a cell. */
    if (!selection->is_dragging &&
        (abs(point.x - selection->pressed_at.x) * grid->size * 3 > area.w * 2 ||
         abs(point.y - selection->pressed_at.y) * grid->size * 3 > area.h * 2)) {
        selection->is_dragging = true;
        anchor(selection, grid, selection->pressed);
    }
    /* A diagonal or a corner is no wobble, and its first leg is not what was meant. */
    selection->is_bent = abs(point.x - selection->pressed_at.x) * grid->size * 4 > area.w * 7 &&
                         abs(point.y - selection->pressed_at.y) * grid->size * 4 > area.h * 7;
    selection->end = selection->is_bent || has_strayed(selection, scene, grid, point)
                         ? selection->pressed
                         : snap(selection, grid, area, point);
}

bool selection_touch(struct selection *selection, const struct grid *grid, struct rational target,
                     const struct scene *scene, enum touch_phase phase, struct point point,
                     struct run *run)
{
    if (phase == TOUCH_DOWN) {
        const struct control *under = scene_control_at(scene, point);
        selection->is_dragging = false;
        selection->is_touching = under && under->value;
        if (selection->is_touching)
            selection->pressed = selection->end = place_from_value(under->value);
        selection->pressed_at = point;
        return false;
    }
    if (!selection->is_touching)
        return false;
    if (phase != TOUCH_CANCEL)
        follow(selection, grid, scene, point);
    if (phase == TOUCH_MOVE)
        return false;

    selection->is_touching = false;
    if (!selection->is_dragging)
        return phase == TOUCH_UP && !has_strayed(selection, scene, grid, point) &&
               selection_pick(selection, grid, target, selection->pressed, run);
    selection->is_dragging = selection->is_anchored = false;
    *run = (struct run){selection->pressed, selection->end};
    return phase == TOUCH_UP && grid_trim_run(grid, run);
}

bool selection_run(const struct selection *selection, const struct place *focus, struct run *run)
{
    struct place start = selection->is_anchored ? selection->anchor : selection->pressed;
    *run = (struct run){start, selection->is_dragging   ? selection->end
                               : selection->is_touching ? selection->pressed
                               : focus                  ? *focus
                                                        : selection->reached};
    if (run_length(*run) == 0)
        run->from = run->to = selection->is_touching ? selection->pressed : start;
    return selection->is_anchored || (selection->is_touching && !selection->is_dragging);
}
