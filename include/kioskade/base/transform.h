#pragma once

#include <kioskade/base/geometry.h>

/* Places the player's picture on the panel. Its inverse maps touch. */
struct transform {
    struct size panel;
    enum rotation rotation;
    struct rect picture; /* what the margins leave, on the panel as the player sees it */
};

/* No margin takes more than a quarter of the panel. */
struct transform transform_make(struct size panel, enum rotation rotation, struct margins margins);
struct rect transform_to_panel(const struct transform *transform, struct rect rect);
struct point transform_from_panel(const struct transform *transform, struct point point);
