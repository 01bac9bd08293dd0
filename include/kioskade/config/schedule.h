#pragma once

#include <kioskade/base/problems.h>

#include <time.h>

enum { WEEK_DAYS = 7, EVERY_DAY = (1 << WEEK_DAYS) - 1, DAY_MINUTES = 24 * 60, SPANS_LIMIT = 28 };

/* Opening hours, in local time. Days count from Monday. Zeroed, it is always open. */
struct schedule {
    size_t count;
    struct span {
        uint32_t days; /* a bit for each on which it begins */
        int32_t from;  /* in minutes from that day's start */
        int32_t until; /* likewise, and so past DAY_MINUTES if it ends on the next */
    } spans[SPANS_LIMIT];
};

/* "always", or like "mon-fri 08:00-18:00, sat 20:00-02:00". */
bool schedule_parse(const char *text, struct schedule *schedule, struct complaint *why);
void schedule_format(const struct schedule *schedule, char *out, size_t size);
/* Adds "08:00-18:00". */
void span_append_hours(const struct span *span, char *out, size_t size);

/* Gives the span's days those hours and no others; with none, `from` being `until`, they are
 * closed. False, changing nothing, if no day would be open or there would be too many spans. */
bool schedule_set_days(struct schedule *schedule, struct span span);

bool schedule_is_open(const struct schedule *schedule, const struct tm *local);
