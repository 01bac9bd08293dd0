#include "upgrade.h"

#include "folder.h"
#include "inspect.h"

#include <kioskade/base/log.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool upgrade_back_up(const char *dir, int64_t version, struct problems *problems)
{
    struct image image = {0};
    if (inspect_file(folder_path(dir, STATE_FILE).text, IMAGE_LIVE, &image, problems) !=
        VERDICT_SOUND)
        return false;
    char name[64];
    TEXT_FORMAT(name, "format-%" PRId64 ".db", version);
    struct path file = folder_path(dir, name);
    image_mark(&image, IMAGE_BACKUP);
    bool is_kept = folder_put(dir, name, image.bytes, image.size, WRITE_SYNCED) &&
                   inspect_reads_back(file.text);
    if (is_kept)
        log_info("the state is in an older format, and is kept as %s before it is upgraded",
                 file.text);
    else
        problems_error(problems, file.text, 0,
                       "cannot be written (%s), and the state is not upgraded without this backup; "
                       "check the disk and its free space",
                       strerror(errno));
    image_clear(&image);
    return is_kept;
}

static int copy_history(sqlite3 *db, int64_t version)
{
    const char *values = format_of(version)->play_values;
    char sql[1024];
    TEXT_FORMAT(sql,
                "ALTER TABLE history RENAME TO old_history; %s"
                "INSERT INTO history SELECT %s, checksum(%s) FROM old_history;"
                "DROP TABLE old_history",
                format_history_table, values, values);
    return sqlite3_exec(db, sql, NULL, NULL, NULL);
}

/* SQLite's own sum() fails where this one wraps. */
static int sum_history(sqlite3 *db, uint64_t *sum)
{
    sqlite3_stmt *rows = NULL;
    int result = sqlite3_prepare_v2(db, "SELECT checksum FROM history", -1, &rows, NULL);
    for (*sum = 0; result == SQLITE_OK && sqlite3_step(rows) == SQLITE_ROW;)
        *sum += (uint64_t)sqlite3_column_int64(rows, 0);
    return result == SQLITE_OK ? sqlite3_finalize(rows) : result;
}

static int seal_and_commit(sqlite3 *db, const struct seal *seal)
{
    char sql[512];
    TEXT_FORMAT(sql,
                "UPDATE seal SET commits = %" PRId64 ", history_sum = %" PRId64 ";"
                "UPDATE seal SET checksum = checksum(" FORMAT_SEAL_COLUMNS ");"
                "PRAGMA user_version = %" PRId64 "; COMMIT",
                seal->commits, (int64_t)seal->history_sum, seal->version);
    return sqlite3_exec(db, sql, NULL, NULL, NULL);
}

int upgrade_tables(sqlite3 *db, struct seal *seal)
{
    struct seal next = *seal;
    next.commits++;
    next.version = FORMAT_VERSION;
    int result = sqlite3_exec(db, "BEGIN IMMEDIATE", NULL, NULL, NULL);
    if (result == SQLITE_OK)
        result = copy_history(db, seal->version);
    if (result == SQLITE_OK)
        result = sum_history(db, &next.history_sum);
    if (result == SQLITE_OK)
        result = seal_and_commit(db, &next);
    if (result == SQLITE_OK)
        *seal = next;
    else
        sqlite3_exec(db, "ROLLBACK", NULL, NULL, NULL);
    return result;
}
