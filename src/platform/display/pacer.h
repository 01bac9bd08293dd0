#pragma once

#include <stdbool.h>
#include <stdint.h>

/* When to hand the card a frame, so that each stays up for the same whole number of refreshes.
 * Times are in microseconds, on the monotonic clock. */
struct pacer {
    int64_t period, interval; /* between refreshes, and between frames */
    bool has_vblank;
    uint32_t sequence;
    int64_t shown_at;
    int64_t due; /* by our own clock, for a card that has none */
};

struct pacer pacer_make(int64_t period);
/* The next frame must not be handed over before this. */
int64_t pacer_earliest(const struct pacer *pacer);
void pacer_handed_over(struct pacer *pacer, int64_t now);
/* With the count of refreshes and the time, as the flip's event gives them. */
void pacer_shown(struct pacer *pacer, uint32_t sequence, int64_t time);
