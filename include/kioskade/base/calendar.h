#pragma once

#include <kioskade/base/clock.h>

#include <time.h>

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

/* Whether it is a name like Europe/Berlin, or UTC, that this machine knows. */
bool calendar_knows_zone(const char *name);
/* Those of places where people live, and then NULL. It reads a file. */
char **calendar_list_zones(void);
void calendar_free_zones(char **zones);
/* Local time is that zone's from now on; with an empty name, the machine's own. */
void calendar_choose_zone(const char *name);

/* Zeroed for a time out of range. */
struct tm calendar_local(int64_t seconds);
/* -1 for a day that its month lacks. An hour that summer time skips gives its end. */
int64_t calendar_from_local(const struct tm *local);

int32_t calendar_days_in_month(const struct tm *local);

struct stamp {
    char text[32];
};

/* "2027-01-04 07:59:00", in local time; empty for a time out of range. */
struct stamp calendar_stamp(int64_t seconds);

/* Until local midnight, or within an hour of it on a day when the clocks change. */
millis calendar_rest_of_day(int64_t seconds);

/* A warning if the machine's clock is from before this program was built; else NULL. */
const char *calendar_doubt(void);
/* The same doubt, of any calendar. */
bool calendar_is_unset(const struct calendar *calendar, millis now);
/* Where setting a clock that is unset may as well begin. */
int64_t calendar_earliest(void);
