#include <kioskade/base/text.h>
#include <kioskade/kit/period.h>

#include <string.h>

static const char began_key[] = "cabinet.period_began";

static bool is_meter(const char *key)
{
    return text_starts_with(key, "meter.");
}

static struct ledger_key mark_of(const char *meter_key)
{
    struct ledger_key mark;
    TEXT_FORMAT(mark.text, "mark%s", strchr(meter_key, '.'));
    return mark;
}

int64_t period_began(const struct ledger *ledger)
{
    return ledger_number(ledger, began_key, PERIOD_UNDATED);
}

bool period_is_lifetime(const struct ledger *ledger)
{
    return !ledger_next_id(ledger, "mark", (char[LEDGER_KEY_SIZE]){""});
}

int64_t period_reading(const struct ledger *ledger, const char *meter_key)
{
    return ledger_number(ledger, meter_key, 0) - ledger_number(ledger, mark_of(meter_key).text, 0);
}

int64_t period_date(const struct calendar *calendar, millis now)
{
    return calendar_is_unset(calendar, now) ? PERIOD_UNDATED : calendar_time(calendar, now);
}

void period_reset(const struct ledger *ledger, int64_t time, struct change *change)
{
    for (size_t i = 0; i < ledger->count; i++)
        if (is_meter(ledger->entries[i].key))
            change_set_number(change, mark_of(ledger->entries[i].key).text,
                              ledger->entries[i].number);
    if (time == PERIOD_UNDATED)
        change_remove(change, began_key);
    else
        change_set_number(change, began_key, time);
}

void period_note_first_count(const struct ledger *ledger, int64_t time, struct change *change)
{
    if (time == PERIOD_UNDATED || period_began(ledger) != PERIOD_UNDATED ||
        ledger_next_id(ledger, "meter", (char[LEDGER_KEY_SIZE]){""}))
        return;
    for (size_t i = 0; i < change->count; i++)
        if (is_meter(change->edits[i].entry.key))
            change_set_number(change, began_key, time);
}
