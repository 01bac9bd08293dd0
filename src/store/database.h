#pragma once

#include "format.h"

#include <kioskade/base/ledger.h>
#include <kioskade/base/problems.h>

/* The state file's one writer. Its calls block, and belong to one thread at a time. */
struct database;

/* For a caller that holds the folder's claim, and has read this ledger and seal from its state.
 * An older format is upgraded. NULL, with the reason in problems, on failure. */
struct database *database_open(const char *dir, const struct ledger *ledger,
                               const struct seal *seal, struct problems *problems);

/* False if the files may hold a commit that was reported as failed. */
bool database_close(struct database *database);

bool database_is_empty(const struct database *database);

/* RECEIPT_SAVED once the change is durable. On RECEIPT_FAILED the fault is a static text, or NULL
 * if the ledger refused the change.  */
enum receipt database_commit(struct database *database, const struct change *change,
                             const char **fault);

/* So that no older version of a row is left in it. */
void database_empty_log(struct database *database);

/* Commits nothing but the seal, to try the disk. Returns the fault, if any. */
const char *database_probe(struct database *database);

/* A commit whose sync failed may lie whole in the log, where a restart would find it. Any later
 * commit overwrites it. This probes if need be, and is true once no doubt remains. */
bool database_settle(struct database *database);
