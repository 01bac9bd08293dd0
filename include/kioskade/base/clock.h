#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A moment on the monotonic clock, or a duration. */
typedef int64_t millis;

#define NEVER INT64_MAX

millis clock_now(void);

/* When something next needs attention. */
struct pace {
    bool animating; /* the picture changes by itself: draw every frame */
    millis wake_at; /* the next change of state, or NEVER */
};

#define PACE_STILL ((struct pace){false, NEVER})

static inline struct pace pace_until(struct pace pace, millis wake_at)
{
    return (struct pace){pace.animating, wake_at < pace.wake_at ? wake_at : pace.wake_at};
}

static inline struct pace pace_join(struct pace a, struct pace b)
{
    a.animating = a.animating || b.animating;
    return pace_until(a, b.wake_at);
}
