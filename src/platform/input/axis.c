/*
 * Where an axis is found decides how it is read:
 *   near the centre, or off it   each side's travel is measured from there
 * a hat at one end             it is being held: that end counts once it has been left
 *   X or Y at one end            a held stick or a lever: that end counts while it rests in the
 * centre any other axis at one end    it is a trigger: that end never counts
 */
#include "axis.h"

#include <linux/input-event-codes.h>
#include <math.h>
#include <stdlib.h>

/* Fractions of a side's travel. The gap between the first two swallows a worn stick's noise. */
static const double PRESS_AT = 0.5;
static const double RELEASE_AT = 0.3;
static const double END_FROM = 0.8;
static const double DEAD_CENTRE = 0.05;

enum { LEAP_STAY_MS = 100, STICK_STAY_MS = 700, LEVER_STAY_MS = 5000 };

static double position(const struct axis *axis, int32_t value)
{
    double span = (double)axis->maximum - axis->minimum;
    return span > 0 ? 2 * ((double)value - axis->minimum) / span - 1 : 0;
}

/* How far towards one end. The side away from the rest starts at the true centre, so that letting
 * go of a stick that was found half pushed is no press. */
static double travel(const struct axis *axis, double at, enum axis_side side)
{
    int sign = side;
    double start = fmax(axis->rest * sign, 0);
    return (at * sign - start) / (1 - start);
}

struct axis axis_at_rest(unsigned code, int32_t minimum, int32_t maximum, int32_t value)
{
    bool stick = code == ABS_X || code == ABS_Y || (code >= ABS_HAT0X && code <= ABS_HAT3Y);
    bool three_way = (int64_t)maximum - minimum == 2;
    struct axis axis = {minimum, maximum, .may_be_trigger = !stick && !three_way};
    double at = position(&axis, value);
    if (fabs(at) < END_FROM)
        axis.rest = at;
    else
        axis.muted = at < 0 ? AXIS_LOW : AXIS_HIGH;
    axis.doubted = three_way ? AXIS_CENTRE : axis.muted;
    axis.last = at;
    axis.arrived_at = NEVER;
    return axis;
}

/* -1, 0 or 1 for an end or the centre, and 2 between them. */
static int zone_of(double at)
{
    return fabs(at) < RELEASE_AT ? 0 : fabs(at) < END_FROM ? 2 : at < 0 ? -1 : 1;
}

/* A lever passes through the centre, and a stick stays there. */
static void judge_rest(struct axis *axis, double at, millis time)
{
    int zone = zone_of(axis->last);
    millis stay = axis->arrived_at == NEVER ? 0 : time - axis->arrived_at;
    if (zone == 0 && stay >= axis->stay_needed) {
        axis->muted = AXIS_CENTRE;
        if (axis->stay_needed == LEAP_STAY_MS)
            axis->doubted = AXIS_CENTRE;
    } else if (zone == (int)axis->doubted && stay >= LEVER_STAY_MS) {
        axis->muted = axis->doubted;
        axis->is_lever = true;
    }
    if (zone_of(at) != zone) {
        /* Only a stick made of switches goes from an end to the very centre in one step. */
        bool leaps = abs(zone) == 1 && fabs(at) < DEAD_CENTRE;
        axis->stay_needed = axis->is_lever ? LEVER_STAY_MS : leaps ? LEAP_STAY_MS : STICK_STAY_MS;
        axis->arrived_at = time;
    }
    axis->last = at;
}

enum axis_side axis_move(struct axis *axis, int32_t value, millis time)
{
    double at = position(axis, value);
    /* The kernel says 0 until a device first reports, which makes a second stick look like a
     * trigger. A leap to the very centre gives it away. */
    if (!axis->moved && fabs(at) < DEAD_CENTRE)
        axis->may_be_trigger = false;
    axis->moved = true;
    if (!axis->may_be_trigger && axis->doubted != AXIS_CENTRE)
        judge_rest(axis, at, time);
    else if (!axis->may_be_trigger && travel(axis, at, axis->muted) < RELEASE_AT)
        axis->muted = AXIS_CENTRE;

    enum axis_side towards = at < 0 ? AXIS_LOW : AXIS_HIGH;
    double needed = towards == axis->side ? RELEASE_AT : PRESS_AT;
    bool pressed = towards != axis->muted && travel(axis, at, towards) >= needed;
    axis->side = pressed ? towards : AXIS_CENTRE;
    return axis->side;
}
