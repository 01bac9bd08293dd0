#include <kioskade/config/schedule.h>

#include "draft.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define EXAMPLE "like mon-fri 08:00-18:00, sat 20:00-02:00"

static const char *const day_names[WEEK_DAYS] = {"monday", "tuesday",  "wednesday", "thursday",
                                                 "friday", "saturday", "sunday"};

static void skip_spaces(const char **text)
{
    *text += strspn(*text, " \t");
}

static bool take(const char **text, const char *word)
{
    bool is_there = g_ascii_strncasecmp(*text, word, strlen(word)) == 0;
    *text += is_there ? strlen(word) : 0;
    skip_spaces(text);
    return is_there;
}

static bool take_dash(const char **text)
{
    return take(text, "-") || take(text, "–") || take(text, "to ");
}

/* Any three or more of its first letters will do. -1 if there is none. */
static int32_t take_day(const char **text)
{
    size_t length = 0;
    while (g_ascii_isalpha((*text)[length]))
        length++;
    for (int32_t day = 0; length >= 3 && day < WEEK_DAYS; day++) {
        if (g_ascii_strncasecmp(*text, day_names[day], length) == 0) {
            *text += length;
            skip_spaces(text);
            return day;
        }
    }
    return -1;
}

static bool take_days(const char **text, uint32_t *days)
{
    if (take(text, "daily"))
        *days = EVERY_DAY;
    for (int32_t day; (day = take_day(text)) >= 0;) {
        int32_t last = take_dash(text) ? take_day(text) : day;
        if (last < 0)
            return false;
        for (*days |= 1U << last; day != last; day = (day + 1) % WEEK_DAYS)
            *days |= 1U << day;
    }
    return true;
}

/* The minutes must be written: 9-5 could as well be a night as a day. */
static bool take_time(const char **text, int32_t *minutes)
{
    static const char digits[] = "0123456789";
    const char *at = *text;
    size_t length = strspn(at, digits);
    if (length < 1 || length > 2 || (at[length] != ':' && at[length] != '.') ||
        strspn(at + length + 1, digits) != 2)
        return false;
    int32_t minute = (int32_t)strtol(at + length + 1, NULL, 10);
    *minutes = (int32_t)strtol(at, NULL, 10) * 60 + minute;
    *text += length + 3;
    skip_spaces(text);
    return minute < 60 && *minutes <= DAY_MINUTES;
}

static bool read_hours(const char *text, struct span *span)
{
    if (!take_time(&text, &span->from) || !take_dash(&text) || !take_time(&text, &span->until))
        return false;
    span->until += span->until < span->from ? DAY_MINUTES : 0;
    return *text == '\0' && span->from < DAY_MINUTES && span->until != span->from;
}

bool schedule_parse(const char *text, struct schedule *schedule, struct complaint *why)
{
    struct value_list list;
    *schedule = (struct schedule){0};
    if (ini_names_equal(text, "always"))
        return true;
    if (!value_list(text, &list, why))
        return false;
    /* Days wait for the next hours, and hours with no days go with the last ones. */
    uint32_t days = 0, last_days = EVERY_DAY;
    for (size_t i = 0; i < list.count; i++) {
        const char *item = list.items[i];
        struct span span = {0};
        if (!take_days(&item, &days) || (*item && !read_hours(item, &span)))
            return value_refuse(why, list.items[i],
                                "days and hours on the 24-hour clock, " EXAMPLE
                                "; a whole day is 00:00-24:00");
        if (*item == '\0')
            continue;
        if (schedule->count == SPANS_LIMIT)
            return complain(why, "there are over %d spans of hours; join some", SPANS_LIMIT);
        span.days = last_days = days ? days : last_days;
        schedule->spans[schedule->count++] = span;
        days = 0;
    }
    return (schedule->count > 0 && days == 0) ||
           value_refuse(why, text, "always, or days with their hours, " EXAMPLE);
}

void span_append_hours(const struct span *span, char *out, size_t size)
{
    int32_t until = span->until - (span->until > DAY_MINUTES ? DAY_MINUTES : 0);
    text_append(out, size, "%02d:%02d-%02d:%02d", span->from / 60, span->from % 60, until / 60,
                until % 60);
}

static void append_days(uint32_t days, char *out, size_t size)
{
    for (int32_t day = 0; day < WEEK_DAYS; day++) {
        bool follows = day > 0 && days >> (day - 1) & 1, leads = days >> (day + 1) & 1;
        if (days >> day & 1 && !(follows && leads))
            text_append(out, size, "%.3s%s", day_names[day], leads ? "-" : " ");
    }
}

void schedule_format(const struct schedule *schedule, char *out, size_t size)
{
    text_copy(out, size, schedule->count ? "" : "always");
    for (size_t i = 0; i < schedule->count; i++) {
        text_append(out, size, "%s", i ? ", " : "");
        append_days(schedule->spans[i].days, out, size);
        span_append_hours(&schedule->spans[i], out, size);
    }
}

static bool add_span(struct schedule *schedule, struct span span)
{
    if (span.days == 0 || span.from == span.until)
        return true;
    struct span *same = schedule->spans, *end = same + schedule->count;
    while (same < end && (same->from != span.from || same->until != span.until))
        same++;
    if (same < end)
        same->days |= span.days;
    else if (schedule->count < SPANS_LIMIT)
        schedule->spans[schedule->count++] = span;
    else
        return false;
    return true;
}

bool schedule_set_days(struct schedule *schedule, struct span span)
{
    static const struct schedule always = {1, {{EVERY_DAY, 0, DAY_MINUTES}}};
    const struct schedule *old = schedule->count ? schedule : &always;
    struct schedule new = {0};
    for (const struct span *each = old->spans; each < old->spans + old->count; each++)
        add_span(&new, (struct span){each->days & ~span.days, each->from, each->until});
    if (!add_span(&new, span) || new.count == 0)
        return false;
    bool is_always = new.count == 1 && memcmp(new.spans, always.spans, sizeof(span)) == 0;
    *schedule = is_always ? (struct schedule){0} : new;
    return true;
}

bool schedule_is_open(const struct schedule *schedule, const struct tm *local)
{
    int32_t today = (local->tm_wday + 6) % WEEK_DAYS, yesterday = (today + 6) % WEEK_DAYS;
    int32_t minute = local->tm_hour * 60 + local->tm_min;
    for (const struct span *span = schedule->spans; span < schedule->spans + schedule->count;
         span++)
        if ((span->days >> today & 1 && minute >= span->from && minute < span->until) ||
            (span->days >> yesterday & 1 && minute + DAY_MINUTES < span->until))
            return true;
    return schedule->count == 0;
}

PARSER(parse_schedule)
{
    return schedule_parse(text, field, why);
}

FORMATTER(format_schedule)
{
    schedule_format(field, out, size);
}

PARSER(parse_zone)
{
    if (ini_names_equal(text, "auto"))
        return true;
    text_copy(field, setting->size, text);
    return calendar_knows_zone(field) ||
           value_refuse(why, text,
                        "auto, UTC, or a time zone's name like Europe/Berlin, in that letter case; "
                        "the package tzdata has them");
}

FORMATTER(format_zone)
{
    text_copy(out, size, *(const char *)field ? field : "auto");
}

const struct setting_type type_schedule = {parse_schedule, format_schedule};
const struct setting_type type_zone = {parse_zone, format_zone};
