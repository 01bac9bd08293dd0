#pragma once

#include "format.h"

/* From an older format to the newest. The caller holds the folder's claim, and has found its state
 * sound. */

/* Keeps the state in format-VERSION.db, as the older release can restore it. */
bool upgrade_back_up(const char *dir, int64_t version, struct problems *problems);

/* In one transaction. Returns SQLite's result, and on success brings the seal up to date. */
int upgrade_tables(sqlite3 *db, struct seal *seal);
