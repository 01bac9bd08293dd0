#include "pacer.h"

/* A fast screen shows each frame for as many refreshes as still leave 50 frames a second. */
enum { LONGEST_INTERVAL = 20100 };

struct pacer pacer_make(int64_t period)
{
    int64_t refreshes = period < LONGEST_INTERVAL ? LONGEST_INTERVAL / period : 1;
    return (struct pacer){.period = period, .interval = refreshes * period};
}

int64_t pacer_earliest(const struct pacer *pacer)
{
    if (!pacer->has_vblank)
        return pacer->due;
    /* Just after the last refresh that it must miss. */
    int64_t to_miss = pacer->interval - pacer->period;
    return to_miss ? pacer->shown_at + to_miss + pacer->period / 8 : 0;
}

void pacer_handed_over(struct pacer *pacer, int64_t now)
{
    /* A timer's lateness must not add up, but a long delay is not made up for. */
    bool is_on_time = now >= pacer->due && now - pacer->due < pacer->interval / 4;
    pacer->due = (is_on_time ? pacer->due : now) + pacer->interval;
    pacer->has_vblank = false;
}

void pacer_shown(struct pacer *pacer, uint32_t sequence, int64_t time)
{
    /* Virtual cards and SPI panels answer at once, and count no refreshes. */
    pacer->has_vblank = sequence != pacer->sequence && time - pacer->shown_at >= pacer->period / 2;
    pacer->sequence = sequence;
    pacer->shown_at = time;
}
