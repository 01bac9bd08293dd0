#pragma once

#include <kioskade/base/clock.h>

/* One reel's motion, as a function of the time since its spin began. Positions are in symbols. It
 * winds back, runs up to speed and cruises; once told where to stop, it springs into place. */
struct reel {
    millis brake_at; /* NEVER until it is told */
    int64_t stop;
};

#define REEL_RUNNING ((struct reel){NEVER, 0})

/* From braking, until the symbol first reaches the line and until it is still. */
enum { REEL_LANDING_MS = 90, REEL_SETTLING_MS = 400 };

/* Stops on the first symbol it can after `earliest`, unless it is to stop sooner already. */
void reel_stop_after(struct reel *reel, millis earliest);

double reel_position(const struct reel *reel, millis elapsed);
bool reel_is_fast(const struct reel *reel, millis elapsed);
