#pragma once

#include <stdbool.h>
#include <stdint.h>

enum axis_side { AXIS_LOW = -1, AXIS_CENTRE, AXIS_HIGH };

/* An axis or hat, read as a switch with three positions. */
struct axis {
    int32_t minimum, maximum;
    bool may_be_trigger;
    bool moved;
    double rest;          /* from -1 to 1 */
    enum axis_side muted; /* the end that it was found at, which is no press */
    enum axis_side side;
};

/* An axis with this evdev code and range, found at this value. */
struct axis axis_at_rest(unsigned code, int32_t minimum, int32_t maximum, int32_t value);

/* Takes a new reading, and returns the side that is now pressed. */
enum axis_side axis_move(struct axis *axis, int32_t value);
