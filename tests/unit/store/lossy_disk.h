#pragma once

#include <kioskade/base/random.h>

/*
 * An SQLite VFS that knows which writes to one state folder have been synced, and so can show what
 * a power cut might leave. The real files are written as usual.
 */

/* Becomes the default VFS. The callback comes before each write, truncation and sync. */
void lossy_disk_install(void (*before_operation)(void));

/* Follows the folder from now on, taking what it holds as durable. It must not be open. */
void lossy_disk_watch(const char *dir, bool syncs_work);

/* Writes the state files into another folder as after a power cut: each unsynced operation is
 * dropped, torn or done, in any order. */
void lossy_disk_cut(const char *dir, struct random *random);

/* How many syncs of the main file there have been: one for each checkpoint. */
int64_t lossy_disk_checkpoints(void);
