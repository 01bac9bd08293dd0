#pragma once

#include <kioskade/store/store.h>

#include <limits.h>

/* A backup is the whole state, as of one commit, in one SQLite file. These calls block. */

/* Works while the daemon runs. The file appears whole, checked and synced, or not at all, and
 * replaces nothing but an earlier backup. */
bool backup_write(const char *dir, const char *file, struct problems *problems);

/* Checks the whole file, and alters and creates nothing. On failure the contents stay empty. */
bool backup_read(const char *file, struct contents *contents, struct problems *problems);

/* The state that a restore replaced. */
struct replaced_state {
    char file[PATH_MAX]; /* empty if there was none */
    bool damaged;        /* if not, the file is itself a backup */
};

/* Makes the backup the folder's state; the store must not be open. Wherever this is cut short,
 * the folder holds the old state or the new one, and a damaged state never comes to look sound. */
bool backup_restore(const char *dir, const char *file, struct replaced_state *replaced,
                    struct problems *problems);
