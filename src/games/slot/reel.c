#include "reel.h"

#include <math.h>

enum { WIND_UP_MS = 130, RUN_UP_MS = 200 };

static const double wind_back = 0.13;
static const double speed = 0.013; /* symbols a millisecond */
static const double braking_distance = 0.8;
static const double damping = 0.013, spring = 0.016; /* both per millisecond */

static double cruising_position(double elapsed)
{
    return speed * (elapsed - WIND_UP_MS - RUN_UP_MS / 2.0) - wind_back;
}

void reel_stop_after(struct reel *reel, millis earliest)
{
    double from = cruising_position(fmax((double)earliest, WIND_UP_MS + RUN_UP_MS));
    double stop = ceil(from + braking_distance);
    millis brake_at = llround((stop - braking_distance - cruising_position(0)) / speed);
    if (brake_at < reel->brake_at)
        *reel = (struct reel){brake_at, (int64_t)stop};
}

double reel_position(const struct reel *reel, millis elapsed)
{
    double t = (double)elapsed;
    if (elapsed < WIND_UP_MS)
        return -wind_back * sin(t / WIND_UP_MS * M_PI_2);
    if (elapsed < WIND_UP_MS + RUN_UP_MS)
        return speed * pow(t - WIND_UP_MS, 2) / (2 * RUN_UP_MS) - wind_back;
    if (elapsed < reel->brake_at)
        return cruising_position(t);

    t = fmin(t - (double)reel->brake_at, REEL_SETTLING_MS);
    double swing = (speed - damping * braking_distance) / spring * sin(spring * t) -
                   braking_distance * cos(spring * t);
    return (double)reel->stop + swing * exp(-damping * t) * (1 - pow(t / REEL_SETTLING_MS, 4));
}

bool reel_is_fast(const struct reel *reel, millis elapsed)
{
    return elapsed > WIND_UP_MS + RUN_UP_MS * 2 / 3 && elapsed - 20 < reel->brake_at;
}
