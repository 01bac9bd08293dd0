#pragma once

#include <kioskade/base/calendar.h>
#include <kioskade/kit/gifts.h>
#include <kioskade/kit/record.h>

/* The JSON records under prizes.ID. */

struct ledger_key stockroom_key(const struct stockroom *room, const char *field);
struct stamp stockroom_date(const struct stockroom *room);
struct ledger_key stockroom_day_key(const struct stockroom *room, const char *date);
const char *stockroom_text(const struct stockroom *room, struct ledger_key key);

/* An empty object if there is none. Put it, or save it. */
json_object *stockroom_load(const struct stockroom *room, struct ledger_key key);
/* Puts it, and adds nothing if that is what is saved. */
void stockroom_save(json_object *record, const struct stockroom *room, struct ledger_key key,
                    struct change *change);
