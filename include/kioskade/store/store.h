#pragma once

#include <kioskade/base/ledger.h>
#include <kioskade/base/problems.h>

/* The ledger and the history in one SQLite file, DIR/state.db. Commits run in order on a worker
 * thread; every function here belongs to the caller's one thread. */
struct store;

/* Creates the folder and file if need be, locks other writers out, and replaces a damaged state
 * with its newest good automatic backup. With a NULL folder the state lives in memory, with no
 * thread. NULL, with the reason in problems, on failure. */
struct store *store_open(const char *dir, struct problems *problems);

/* The same, except that a bad disk, or damage with no backup, gives a store that waits: it has a
 * fault and an empty ledger, every change fails, and store_probe tries the opening again. */
struct store *store_open_or_wait(const char *dir, struct problems *problems);
bool store_is_waiting(const struct store *store);

/* Once it can, drop whatever was built on the empty ledger, and resume, while idle, with the true
 * one. */
bool store_can_resume(const struct store *store);
void store_resume(struct store *store);

/* Finishes pending commits first, leaving their receipts alone. */
void store_close(struct store *store);

/* Only what is confirmed durable. The pointer lasts as long as the store; the contents change
 * only in store_dispatch, store_drain and store_resume. */
const struct ledger *store_ledger(const struct store *store);

/* A key's text as it will be if all that is pending is saved; NULL if it will have none. A change
 * that rewrites a text starts from this. Valid until the next submit or dispatch. */
const char *store_promised_text(const struct store *store, const char *key);

enum { STORE_RECENT_PLAYS = 100 };

/* A confirmed play, from memory: age 0 is the latest. NULL past the oldest that is held. */
const struct play *store_recent_play(const struct store *store, size_t age);

/* Takes the change's contents, leaving it empty, and never blocks. The receipt, if any, becomes
 * RECEIPT_PENDING at once and must stay valid until a dispatch or drain settles it. An empty change
 * is saved at once. */
void store_submit(struct store *store, struct change *change, enum receipt *receipt);

/* From now on `add` sees each change that is submitted, unless it is empty, and may add to it. */
struct rider {
    void (*add)(void *context, struct change *change); /* NULL for none */
    void *context;
};
void store_set_rider(struct store *store, struct rider rider);

/* Tries the disk with a commit that changes nothing. The receipt is as store_submit's. */
void store_probe(struct store *store, enum receipt *receipt);
/* Puts a copy of the bytes beside the state, for its owner alone, in its turn. Failure is logged.
 */
void store_keep_file(struct store *store, const char *name, const void *bytes, size_t size);

/* Lines of text that no other account may read, kept in a file of their own. Never NULL. It is
 * replaced at once in memory, and on the disk in its turn. */
const char *store_private_text(const struct store *store);
void store_keep_private(struct store *store, const char *text);

/* Whether all that it was given has been settled. */
bool store_is_idle(const struct store *store);
/* Rises with each thing settled, so that a slow disk can be told from one that has stopped. */
uint64_t store_progress(const struct store *store);
/* Acts out a disk that has stopped: what is given from now on waits, and a drain does not wait for
 * it, until this is called with false or the store is closed. */
void store_hold(struct store *store, bool is_held);

/* Readable when store_dispatch has work. */
int store_fd(const struct store *store);

/* Applies finished commits to the ledger and settles their receipts. True if there were any, or
 * the warnings have changed. */
bool store_dispatch(struct store *store);

/* Waits for every pending commit, then dispatches. Never for the event loop. */
bool store_drain(struct store *store);

/* Why the latest commit could not be written, in a player's words ("The disk is full"); NULL if it
 * was written. A change that the ledger refuses is no fault.  */
const char *store_fault(const struct store *store);

/* False only for a cabinet that has never run: a damaged or unreadable state exists. */
bool store_exists(const char *dir);

/* Reads the ledger without disturbing a running daemon or creating anything. The ledger must start
 * zeroed, and stays empty if the cabinet has never run. */
bool store_read(const char *dir, struct ledger *ledger, struct problems *problems);

/* All that a state or a backup holds. Zeroed, it is empty. */
struct contents {
    struct ledger ledger;
    struct history history;
    char *private_text; /* NULL if it may not be read */
};

void contents_clear(struct contents *contents);

/* As store_read, with the plays that are kept. */
bool store_read_contents(const char *dir, struct contents *contents, struct problems *problems);

/* Empty if there is none; NULL, with errno set, if it cannot be read. Free it. */
char *store_read_private(const char *dir);

/* What the operator should know though play goes on. Each text is empty if all is well. */
struct store_warnings {
    char restored[PROBLEM_TEXT_SIZE], volatility[PROBLEM_TEXT_SIZE];
    char backup[64]; /* known only to the open store */
};

/* As of the latest dispatch, from memory. */
const struct store_warnings *store_warnings(const struct store *store);

struct store_warnings store_read_warnings(const char *dir);

/* As store_fault, for a disk that shows from outside that it is read-only or full. */
const char *store_read_disk_fault(const char *dir);

/* Whether some other process has the store open. */
bool store_is_in_use(const char *dir);
