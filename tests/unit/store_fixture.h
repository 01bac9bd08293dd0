#pragma once

#include "unit.h"

#include <kioskade/base/text.h>
#include <kioskade/store/store.h>

#include <fcntl.h>
#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Each test runs in an empty working directory, with the state in a folder whose name would
 * break a careless URI. */
#define STATE_DIR "a %41?b#c"
#define STATE_DB STATE_DIR "/state.db"
#define STORE_TEST(name) cmocka_unit_test_setup_teardown(name, enter_scratch, leave_scratch)

static inline int enter_scratch(void **state)
{
    static char scratch[64];
    TEXT_COPY(scratch, "/tmp/kioskade-store-XXXXXX");
    *state = scratch;
    umask(022);
    return mkdtemp(scratch) && chmod(scratch, 0755) == 0 ? chdir(scratch) : -1;
}

static inline int remove_one(const char *path, const struct stat *status __attribute__((unused)),
                             int kind __attribute__((unused)),
                             struct FTW *place __attribute__((unused)))
{
    return remove(path);
}

static inline int leave_scratch(void **state)
{
    return chdir("/") == 0 ? nftw(*state, remove_one, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

static inline struct store *open_store(const char *dir)
{
    struct problems problems = {0};
    struct store *store = store_open(dir, &problems);
    assert_string_equal(problems_first_error(&problems), "");
    assert_non_null(store);
    return store;
}

static inline enum receipt commit(struct store *store, struct change *change)
{
    enum receipt receipt = RECEIPT_NONE;
    store_submit(store, change, &receipt);
    store_drain(store);
    return receipt;
}

static inline enum receipt probe(struct store *store)
{
    enum receipt receipt = RECEIPT_NONE;
    store_probe(store, &receipt);
    store_drain(store);
    return receipt;
}

/* A play that adds to the credits. */
static inline enum receipt play(struct store *store, int64_t credits)
{
    struct change change = {0};
    change_add(&change, "credits", credits);
    change_set_text(&change, "game.shapes.symbols", "red oval, it's \"é\"");
    change_record(
        &change,
        &(struct play){.time = time(NULL), .game = "shapes", .kind = "spin", .payout = credits});
    return commit(store, &change);
}

/* -1 if the state is refused. */
static inline int64_t saved_credits(void)
{
    struct ledger ledger = {0};
    bool sound = store_read(STATE_DIR, &ledger, &(struct problems){0});
    int64_t credits = sound ? ledger_number(&ledger, "credits", 0) : -1;
    ledger_clear(&ledger);
    return credits;
}

/* Runs the steps in a process that then dies without closing anything, and demands success. */
static inline void run_and_die(bool (*steps)(void))
{
    pid_t child = fork();
    if (child == 0)
        _exit(steps() ? 0 : 1);
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

/* Runs one statement as another program would, leaving what it writes in the -wal file if asked.
 * Returns the first number of its answer. */
static inline int64_t run_sql(const char *sql, bool keep_wal)
{
    sqlite3 *db = NULL;
    sqlite3_stmt *query = NULL;
    assert_int_equal(sqlite3_open(STATE_DB, &db), SQLITE_OK);
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)keep_wal, NULL);
    assert_int_equal(sqlite3_prepare_v2(db, sql, -1, &query, NULL), SQLITE_OK);
    int64_t answer = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
    assert_int_equal(sqlite3_finalize(query), SQLITE_OK);
    sqlite3_close(db);
    return answer;
}
