#include "database.h"

#include "disk.h"
#include "folder.h"
#include "tally.h"
#include "upgrade.h"

#include <kioskade/base/language.h>
#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOG_PAGES = 256 };

enum statement {
    BEGIN,
    COMMIT,
    ADD_ENTRY,
    DROP_ENTRY,
    ADD_PLAY,
    DROP_PLAYS,
    FIND_PLAYS,
    DISOWN_PLAYS,
    SET_SEAL,
    STATEMENT_COUNT
};

#define WITH_CHECKSUM(values) "(" values ", checksum(" values "))"

static const char *const statement_sql[STATEMENT_COUNT] = {
    [BEGIN] = "BEGIN IMMEDIATE",
    [COMMIT] = "COMMIT",
    [ADD_ENTRY] = "INSERT INTO ledger VALUES " WITH_CHECKSUM("?1, ?2") " RETURNING checksum",
    [DROP_ENTRY] = "DELETE FROM ledger WHERE key = ?1 RETURNING checksum",
    [ADD_PLAY] = "INSERT INTO history VALUES " WITH_CHECKSUM(
        "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14") " RETURNING checksum",
    [DROP_PLAYS] = "DELETE FROM history WHERE sequence <= ?1 RETURNING checksum",
    [FIND_PLAYS] = "SELECT checksum FROM history WHERE player GLOB ?1",
    [DISOWN_PLAYS] = "UPDATE history SET player = '', checksum = checksum(" FORMAT_1_PLAY_COLUMNS
                     ", '', wins, detail) WHERE player GLOB ?1 RETURNING checksum",
    [SET_SEAL] =
        "UPDATE seal SET (" FORMAT_SEAL_COLUMNS ", checksum) = " WITH_CHECKSUM("?1, ?2, ?3, ?4"),
};

struct database {
    struct path dir;
    int tally;
    sqlite3 *db;
    sqlite3_stmt *statements[STATEMENT_COUNT];
    struct ledger ledger; /* these two are as last committed */
    struct seal seal;
    bool in_doubt;
    const char *fault; /* of the latest write */
};

/* A text, or with none a number. */
struct value {
    const char *text;
    int64_t number;
};

/* Runs a statement, adding the checksums that it returns to the sum. */
static bool run(struct database *database, enum statement which, const struct value *values,
                size_t count, uint64_t *sum)
{
    sqlite3_stmt *statement = database->statements[which];
    for (size_t i = 0; i < count; i++) {
        if (values[i].text)
            sqlite3_bind_text(statement, (int)i + 1, values[i].text, -1, SQLITE_STATIC);
        else
            sqlite3_bind_int64(statement, (int)i + 1, values[i].number);
    }
    while (sqlite3_step(statement) == SQLITE_ROW)
        if (sum)
            *sum += (uint64_t)sqlite3_column_int64(statement, 0);
    return sqlite3_reset(statement) == SQLITE_OK;
}

static bool write_edit(struct database *database, const struct edit *edit, struct seal *seal)
{
    struct value row[] = {{.text = edit->entry.key}, {.text = edit->entry.text}};
    edit_result(edit, &database->ledger, &row[1].number);
    uint64_t dropped = 0;
    if (!run(database, DROP_ENTRY, row, 1, &dropped))
        return false;
    seal->ledger_sum -= dropped;
    return edit->kind == EDIT_REMOVE ||
           run(database, ADD_ENTRY, row, COUNT_OF(row), &seal->ledger_sum);
}

static bool write_play(struct database *database, const struct play *play, struct seal *seal)
{
    seal->last_sequence++;
    const struct value newest_unwanted = {.number = seal->last_sequence - FORMAT_HISTORY_ROWS};
    const struct value row[] = {
        {.number = seal->last_sequence},
        {.number = play->time},
        {.text = play->game},
        {.text = play->kind},
        {.number = play->stake},
        {.number = play->payout},
        {.number = play->balance},
        {.text = play->outcome},
        {.text = play->answer},
        {.number = play->misses},
        {.number = play->duration_ms},
        {.text = play->player},
        {.text = play->wins},
        {.text = play->detail},
    };
    uint64_t dropped = 0;
    if (!run(database, DROP_PLAYS, &newest_unwanted, 1, &dropped))
        return false;
    seal->history_sum -= dropped;
    return run(database, ADD_PLAY, row, COUNT_OF(row), &seal->history_sum);
}

static bool disown_plays(struct database *database, const char *players, struct seal *seal)
{
    const struct value pattern = {.text = players};
    uint64_t dropped = 0;
    if (!run(database, FIND_PLAYS, &pattern, 1, &dropped))
        return false;
    seal->history_sum -= dropped;
    return run(database, DISOWN_PLAYS, &pattern, 1, &seal->history_sum);
}

static bool write_transaction(struct database *database, const struct change *change)
{
    struct seal seal = database->seal;
    if (!run(database, BEGIN, NULL, 0, NULL))
        return false;
    for (size_t i = 0; i < change->count; i++)
        if (!write_edit(database, &change->edits[i], &seal))
            return false;
    if (change->play && !write_play(database, change->play, &seal))
        return false;
    if (change->forgotten[0] && !disown_plays(database, change->forgotten, &seal))
        return false;
    seal.commits++;
    const struct value row[] = {
        {.number = seal.commits},
        {.number = seal.last_sequence},
        {.number = (int64_t)seal.ledger_sum},
        {.number = (int64_t)seal.history_sum},
    };
    if (!run(database, SET_SEAL, row, COUNT_OF(row), NULL))
        return false;
    database->in_doubt = !run(database, COMMIT, NULL, 0, NULL);
    if (database->in_doubt)
        return false;
    database->seal = seal;
    tally_write(database->tally, seal.commits);
    return true;
}

/* sqlite3_system_errno is not set by a failed commit. */
static int wal_errno(const struct database *database)
{
    sqlite3_file *wal = NULL;
    int cause = 0;
    sqlite3_file_control(database->db, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&wal);
    if (wal && wal->pMethods)
        wal->pMethods->xFileControl(wal, SQLITE_FCNTL_LAST_ERRNO, &cause);
    return cause;
}

static const char *latest_fault(const struct database *database)
{
    int result = sqlite3_errcode(database->db);
    int cause = result == SQLITE_IOERR ? wal_errno(database) : 0;
    if (result == SQLITE_BUSY)
        return "Another program is holding the saved games";
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB)
        return "The saved games are damaged";
    return disk_fault(database->dir.text, result == SQLITE_FULL ? ENOSPC : cause);
}

/* Writes to a deleted file succeed, and are gone at the next start. */
static bool file_has_gone(const struct database *database)
{
    int moved = 0;
    sqlite3_file_control(database->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved ||
           access(sqlite3_filename_wal(sqlite3_db_filename(database->db, "main")), F_OK) != 0;
}

static bool write_change(struct database *database, const struct change *change)
{
    const char *earlier = database->fault;
    database->fault = NULL;
    if (file_has_gone(database)) {
        database->fault = TR_LATER("The saved games have been removed");
    } else if (!write_transaction(database, change)) {
        database->fault = latest_fault(database);
        if (database->fault != earlier)
            log_error("%s: cannot save: %s", sqlite3_db_filename(database->db, "main"),
                      sqlite3_errmsg(database->db));
        if (!sqlite3_get_autocommit(database->db))
            sqlite3_exec(database->db, "ROLLBACK", NULL, NULL, NULL);
    }
    return !database->fault;
}

const char *database_probe(struct database *database)
{
    write_change(database, &(struct change){0});
    return database->fault;
}

void database_empty_log(struct database *database)
{
    sqlite3_wal_checkpoint_v2(database->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}

bool database_settle(struct database *database)
{
    return !database->in_doubt || !database_probe(database);
}

enum receipt database_commit(struct database *database, const struct change *change,
                             const char **fault)
{
    *fault = NULL;
    int64_t number = 0;
    for (size_t i = 0; i < change->count; i++)
        if (!edit_result(&change->edits[i], &database->ledger, &number))
            return RECEIPT_FAILED;
    if (!write_change(database, change)) {
        *fault = database->fault;
        database_settle(database);
        return RECEIPT_FAILED;
    }
    change_apply(change, &database->ledger);
    return RECEIPT_SAVED;
}

static int connect_writer(struct database *database, const char *file)
{
    int result = format_connect(file, SQLITE_OPEN_READWRITE, &database->db);
    if (result != SQLITE_OK)
        return result;
    /* With -wal and -shm kept after a stop, no reader is ever the one to create them. */
    int keep = 1;
    sqlite3_file_control(database->db, "main", SQLITE_FCNTL_PERSIST_WAL, &keep);
    /* Until its first checkpoint the log grows, and each sync commits the file system's journal
     * too. After that it is written over in place. So it is kept to about sixty plays. */
    sqlite3_wal_autocheckpoint(database->db, LOG_PAGES);
    result = sqlite3_exec(database->db,
                          "PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL;"
                          "PRAGMA journal_size_limit = 8388608; PRAGMA temp_store = MEMORY;"
                          "PRAGMA secure_delete = ON; PRAGMA cache_size = 64; SELECT * FROM seal",
                          NULL, NULL, NULL);
    if (result == SQLITE_OK && database->seal.version < FORMAT_VERSION)
        result = upgrade_tables(database->db, &database->seal);
    for (size_t i = 0; i < STATEMENT_COUNT && result == SQLITE_OK; i++)
        result = sqlite3_prepare_v3(database->db, statement_sql[i], -1, SQLITE_PREPARE_PERSISTENT,
                                    &database->statements[i], NULL);
    return result == SQLITE_OK && sqlite3_db_readonly(database->db, "main") ? SQLITE_READONLY
                                                                            : result;
}

static bool open_file(struct database *database, const char *dir, struct problems *problems)
{
    /* An absolute path cannot be taken for a URI. */
    struct path file = folder_path(dir, STATE_FILE);
    struct path real;
    int result =
        realpath(file.text, real.text) ? connect_writer(database, real.text) : SQLITE_CANTOPEN;
    if (result != SQLITE_OK)
        problems_error(problems, file.text, 0,
                       "cannot be written (%s); it and its folder must be writable by this "
                       "account, on a disk with room",
                       sqlite3_errstr(result));
    return result == SQLITE_OK;
}

static void release(struct database *database)
{
    for (size_t i = 0; i < STATEMENT_COUNT; i++)
        sqlite3_finalize(database->statements[i]);
    sqlite3_close(database->db);
    ledger_clear(&database->ledger);
    if (database->tally >= 0)
        close(database->tally);
    free(database);
}

struct database *database_open(const char *dir, const struct ledger *ledger,
                               const struct seal *seal, struct problems *problems)
{
    struct database *database = memory_zeroed(1, sizeof(*database));
    TEXT_COPY(database->dir.text, dir);
    database->tally = -1;
    database->seal = *seal;
    if (!open_file(database, dir, problems)) {
        release(database);
        return NULL;
    }
    database->tally = tally_open(dir);
    for (size_t i = 0; i < ledger->count; i++) {
        const struct ledger_entry *entry = &ledger->entries[i];
        ledger_put(&database->ledger, entry->key, entry->text, entry->number);
    }
    return database;
}

bool database_close(struct database *database)
{
    /* Ending the log is the last way left to be rid of a failed commit. */
    bool settled = database_settle(database);
    if (!settled)
        sqlite3_file_control(database->db, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){0});
    struct path dir = database->dir;
    release(database);
    /* An empty log has nothing to lose, and without a tally the file may be swapped by hand. */
    struct stat log;
    if (stat(folder_path(dir.text, STATE_FILE "-wal").text, &log) == 0 && log.st_size == 0)
        unlink(folder_path(dir.text, TALLY_FILE).text);
    return settled;
}

bool database_is_empty(const struct database *database)
{
    return database->ledger.count == 0;
}
