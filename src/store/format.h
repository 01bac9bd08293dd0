#pragma once

#include <kioskade/base/problems.h>

#include <sqlite3.h>

/* The state file's format, as in docs/state.md. A released format must open for ever: to change
 * anything here, raise the version and go on reading the old one. */
enum {
    FORMAT_APPLICATION_ID = 0x4b494f53, /* "KIOS" */
    FORMAT_VERSION = 2,
    FORMAT_HISTORY_ROWS = 10000,
};

/* What differs from one version to another. */
struct format {
    const char *schema;       /* the tables in order of name, each ending in a semicolon */
    const char *play_columns; /* those that a play's checksum covers */
    const char *play_values;  /* a row of history as the newest version has it */
};

/* The version is from 1 to FORMAT_VERSION. */
const struct format *format_of(int64_t version);
/* The newest version's. */
extern const char format_history_table[];

#define FORMAT_1_PLAY_COLUMNS                                                                      \
    "sequence, time, game, kind, stake, payout, balance, outcome, answer, misses, duration_ms"
#define FORMAT_PLAY_COLUMNS FORMAT_1_PLAY_COLUMNS ", player, wins, detail"
#define FORMAT_SEAL_COLUMNS "commits, last_sequence, ledger_sum, history_sum"

/* The one row that vouches for all the others. The sums are of the rows' checksums, modulo 2^64. */
struct seal {
    int64_t commits, last_sequence;
    uint64_t ledger_sum, history_sum;
    int64_t version; /* of the format; it is kept in the file's header */
};

/* Opens an existing database and gives it the SQL function checksum(...). Returns SQLite's result;
 * the handle must be closed either way. */
int format_connect(const char *name, int flags, sqlite3 **db);

/* Puts a new cabinet's file in place whole, so that an empty file always means damage. */
bool format_create(const char *dir, struct problems *problems);
