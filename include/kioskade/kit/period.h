#pragma once

#include <kioskade/base/calendar.h>
#include <kioskade/base/ledger.h>

/* The period is the time since the operator last reset it, or since the first count. */

enum { PERIOD_UNDATED = -1 };

/* In Unix seconds. It is undated if an older release began it, or the clock was not set. */
int64_t period_began(const struct ledger *ledger);
/* Whether no reset has left anything out of it. */
bool period_is_lifetime(const struct ledger *ledger);
/* What a meter has gained in it. */
int64_t period_reading(const struct ledger *ledger, const char *meter_key);

/* The time to give the two that follow. */
int64_t period_date(const struct calendar *calendar, millis now);
void period_reset(const struct ledger *ledger, int64_t time, struct change *change);
/* Dates the first period, if the change is the first to count anything. */
void period_note_first_count(const struct ledger *ledger, int64_t time, struct change *change);
