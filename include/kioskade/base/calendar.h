#pragma once

#include <kioskade/base/clock.h>

/* The date and time of day. Zeroed, it is the machine's own. Once set, it keeps step with the
 * monotonic clock that it is read by. */
struct calendar {
    bool is_set;
    int64_t seconds;
    millis set_at;
};

struct calendar calendar_set_to(int64_t seconds, millis now);
/* In Unix seconds. */
int64_t calendar_time(const struct calendar *calendar, millis now);

struct stamp {
    char text[32];
};

/* "2027-01-04 07:59:00", in local time; empty for a time out of range. */
struct stamp calendar_stamp(int64_t seconds);

/* Until local midnight, or within an hour of it on a day when the clocks change. */
millis calendar_rest_of_day(int64_t seconds);

/* A warning if the machine's clock is from before this program was built; else NULL. */
const char *calendar_doubt(void);
