#pragma once

#include <kioskade/base/clock.h>
#include <kioskade/store/store.h>

/* Notices a disk that has stopped answering, and keeps trying one that has failed. Zeroed, it is
 * content. */
struct disk_watch {
    bool is_busy, is_stalled, has_failed;
    millis busy_since; /* with nothing finished */
    uint64_t progress;
    enum receipt probe;
    millis probe_at;
};

/* Returns when to call it again, at the latest. */
millis disk_watch_advance(struct disk_watch *watch, struct store *store, millis now);
/* Why nothing can be saved now, in a player's words; NULL if all is well. */
const char *disk_watch_trouble(const struct disk_watch *watch, const struct store *store);
