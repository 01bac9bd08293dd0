#include "disk_watch.h"

#include <kioskade/base/language.h>

/* A healthy SD card can take a second or two over one sync. */
enum { STALL_MS = 4000, PROBE_MS = 2000 };

static millis watch_fault(struct disk_watch *watch, struct store *store, millis now)
{
    bool had_failed = watch->has_failed;
    watch->has_failed = store_fault(store) != NULL;
    if (!watch->has_failed)
        return NEVER;
    if (had_failed && now >= watch->probe_at && watch->probe != RECEIPT_PENDING)
        store_probe(store, &watch->probe);
    if (!had_failed || now >= watch->probe_at)
        watch->probe_at = now + PROBE_MS;
    return watch->probe_at;
}

static millis watch_stall(struct disk_watch *watch, const struct store *store, millis now)
{
    if (!watch->is_busy || watch->progress != store_progress(store))
        watch->busy_since = now;
    watch->progress = store_progress(store);
    watch->is_busy = !store_is_idle(store);
    watch->is_stalled = watch->is_busy && now >= watch->busy_since + STALL_MS;
    return watch->is_busy && !watch->is_stalled ? watch->busy_since + STALL_MS : NEVER;
}

millis disk_watch_advance(struct disk_watch *watch, struct store *store, millis now)
{
    millis probe_at = watch_fault(watch, store, now), stalled_at = watch_stall(watch, store, now);
    return probe_at < stalled_at ? probe_at : stalled_at;
}

const char *disk_watch_trouble(const struct disk_watch *watch, const struct store *store)
{
    return watch->is_stalled ? TR_LATER("The disk is not answering") : store_fault(store);
}
