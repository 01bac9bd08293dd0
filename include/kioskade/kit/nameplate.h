#pragma once

#include <kioskade/base/calendar.h>
#include <kioskade/base/ledger.h>

/* What the state repeats of the settings, so that a backup can say whose it is. Each is a text, and
 * may be absent. */
#define NAMEPLATE_NAME_KEY "cabinet.name"
#define NAMEPLATE_ZONE_KEY "cabinet.time_zone"

/* Local time is that cabinet's from now on; or this machine's, if it names no zone. */
static inline void nameplate_use_zone(const struct ledger *ledger)
{
    const char *zone = ledger_text(ledger, NAMEPLATE_ZONE_KEY);
    calendar_choose_zone(zone ? zone : "");
}
