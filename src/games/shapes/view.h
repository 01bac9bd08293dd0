#pragma once

#include "../slot/view.h"
#include "art.h"

struct shapes_snapshot {
    struct slot_snapshot slot;
    const struct shapes_settings *pays;
    bool shows_rules;
};

void shapes_view(const struct shapes_snapshot *snapshot, struct scene *scene);
void shapes_view_preload(const struct shapes_snapshot *snapshot, struct scene *scene);

/* The pay rules, as a dialog. */
void shapes_view_rules(const struct shapes_settings *pays, struct scene *scene);

/* One attribute of each card, side by side. Where two match, the odd one is smaller. */
void shapes_view_attribute(struct scene *scene, struct rect rect, const struct slot_line *hand,
                           enum attribute attribute);

/* A tick on gold if it scored. For a pair, a gold plus if that pays, and otherwise a faint cross.
 */
void shapes_view_mark(struct scene *scene, struct rect square, bool scored,
                      const struct shapes_settings *pays);
