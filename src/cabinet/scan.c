#include "scan.h"

void scan_restart(struct scan *scan, millis now)
{
    *scan = (struct scan){scan->step, now + scan->step, .is_fresh = true};
}

void scan_enter_row(struct scan *scan, millis now)
{
    *scan = (struct scan){scan->step, now + scan->step, .is_in_row = true};
}

static bool are_in_one_row(const struct control *one, const struct control *other)
{
    return one->is_in_grid && other->is_in_grid && one->rect.y == other->rect.y;
}

/* Round the end of the list, and back to itself if there is no other. */
static const struct control *next(const struct scene *scene, const struct control *from,
                                  bool is_in_row)
{
    size_t start = (size_t)(from - scene->controls);
    for (size_t step = 1; step < scene->control_count; step++) {
        const struct control *control = &scene->controls[(start + step) % scene->control_count];
        if (control_takes_focus(control) && are_in_one_row(from, control) == is_in_row)
            return control;
    }
    return from;
}

static const struct control *first_in_grid(const struct scene *scene)
{
    const struct control *control = scene->controls;
    while (!control->is_in_grid || !control_takes_focus(control))
        control++;
    return control;
}

const struct control *scan_advance(struct scan *scan, const struct scene *scene,
                                   const struct control *focused, millis now)
{
    if (scan->is_fresh && focused->is_in_grid)
        focused = first_in_grid(scene);
    scan->is_fresh = false;
    scan->is_in_row = scan->is_in_row && focused->is_in_grid;
    if (focused->holds_scan)
        scan->moves_at = now + scan->step;
    if (now < scan->moves_at)
        return focused;
    scan->moves_at = now + scan->step;
    const struct control *after = next(scene, focused, scan->is_in_row);
    /* Whoever let every cell go by is offered the same row again. */
    scan->is_in_row = scan->is_in_row && after > focused;
    return after;
}

bool scan_offers_row(const struct scan *scan, const struct scene *scene,
                     const struct control *focused)
{
    return scan->step && !scan->is_in_row && next(scene, focused, true) != focused;
}
