#pragma once

#include <kioskade/ui/scene.h>

/* Moves the focus by itself, for a player with one switch. It goes through the controls in the
 * order in which they were drawn. A grid's row is one stop, and choosing it scans that row once. */
struct scan {
    millis step; /* 0 while it is off */
    millis moves_at;
    bool is_in_row, is_fresh;
};

/* After a new page or a choice. The focus has a whole step where it is, or on a grid's first row.
 */
void scan_restart(struct scan *scan, millis now);

/* Where the focus should now be. The scene must have a control that takes it. */
const struct control *scan_advance(struct scan *scan, const struct scene *scene,
                                   const struct control *focused, millis now);

/* Whether the stop is that control's whole row. */
bool scan_offers_row(const struct scan *scan, const struct scene *scene,
                     const struct control *focused);
void scan_enter_row(struct scan *scan, millis now);
