/* The cabinet's name and time zone, and the first period's date. They go along with other changes,
 * so that a cabinet that is only switched on writes nothing. */
#include "cabinet_private.h"

#include <kioskade/base/text.h>
#include <kioskade/kit/nameplate.h>
#include <kioskade/kit/period.h>

/* An absent text counts as empty. */
static void update(const struct store *store, const char *key, const char *text,
                   struct change *change)
{
    const char *saved = store_promised_text(store, key);
    if (!text_equal(saved ? saved : "", text))
        change_set_text(change, key, text);
}

static void update_nameplate(const struct cabinet *cabinet, struct change *change)
{
    const struct settings *settings = cabinet->host.settings;
    /* With no settings to run on, these are only the defaults. */
    if (settings->cabinet.is_price_unknown || store_is_waiting(cabinet->store))
        return;
    update(cabinet->store, NAMEPLATE_NAME_KEY, settings_cabinet_name(settings), change);
    update(cabinet->store, NAMEPLATE_ZONE_KEY, settings->cabinet.time_zone, change);
}

void cabinet_add_rider(void *self, struct change *change)
{
    const struct cabinet *cabinet = self;
    update_nameplate(cabinet, change);
    period_note_first_count(cabinet->host.ledger, period_date(cabinet->calendar, cabinet->now),
                            change);
}

void cabinet_save_nameplate(struct cabinet *cabinet)
{
    const struct settings *settings = cabinet->host.settings;
    if (cabinet->host.ledger->count == 0 && !*settings->cabinet.name && !*settings->brand.title)
        return;
    struct change change = {0};
    update_nameplate(cabinet, &change);
    store_submit(cabinet->store, &change, NULL);
}
