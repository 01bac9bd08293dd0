#pragma once

#include "inspect.h"

/* Automatic backups, and going back to one. The caller holds the folder's claim. */

/* Adds the state to the automatic backups, unless the newest holds the same. */
enum backup_outcome { BACKUP_WRITTEN, BACKUP_NEEDLESS, BACKUP_FAILED };
enum backup_outcome recovery_back_up(const char *dir);

/* Leaves a notice, keeps the damaged files and restores the newest good automatic backup. Cut
 * short anywhere, it leaves the state restored or still damaged. */
enum recovery { RECOVERY_DONE, RECOVERY_NO_BACKUP, RECOVERY_FAILED };
enum recovery recovery_restore(const char *dir, struct problems *problems);

/* The same for a state that is sound but has lost its latest commits. What is left of it counts as
 * the newest backup, unless a real one is newer still. */
enum recovery recovery_salvage(const char *dir, const struct seal *left, struct problems *problems);

/* Leaves one automatic backup, of the state as it is now; or none, if that cannot be made. */
bool recovery_renew_backups(const char *dir);
