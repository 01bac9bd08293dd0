#pragma once

#include <kioskade/base/clock.h>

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
    /* For telling a lever, which rests at an end, from a stick that was held there. */
    enum axis_side doubted; /* that end; the centre once there is no doubt */
    double last;
    millis arrived_at, stay_needed; /* at the centre or that end; NEVER while it has not left */
    bool is_lever;
};

/* An axis with this evdev code and range, found at this value. */
struct axis axis_at_rest(unsigned code, int32_t minimum, int32_t maximum, int32_t value);

/* Takes a new reading, and returns the side that is now pressed. */
enum axis_side axis_move(struct axis *axis, int32_t value, millis time);
