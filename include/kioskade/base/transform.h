#pragma once

#include <kioskade/base/geometry.h>

/* Places the player's picture on the panel. Its inverse maps touch. */
struct transform {
    struct size dots;  /* the real pixels, which may not be square */
    struct size panel; /* the same glass in square ones, which all else is measured in */
    enum rotation rotation;
    struct rect picture; /* what the margins leave, on the panel as the player sees it */
};

/* No margin takes more than a quarter of the panel. */
struct transform transform_make(struct size panel, enum rotation rotation, struct margins margins);
/* The same, for a panel whose glass has this shape. A shape that is not positive is its own. */
struct transform transform_make_shaped(struct size dots, struct size shape, enum rotation rotation,
                                       struct margins margins);

bool transform_is_stretched(const struct transform *transform);
/* The dots that a rectangle of the panel touches. */
struct rect transform_to_dots(const struct transform *transform, struct rect rect);

struct rect transform_to_panel(const struct transform *transform, struct rect rect);
struct point transform_from_panel(const struct transform *transform, struct point point);
