#include "format.h"

#include "folder.h"
#include "image.h"

#include <kioskade/base/text.h>

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { BUSY_TIMEOUT_MS = 2000 };

#define HISTORY_TABLE(later_columns)                                                               \
    "CREATE TABLE history (sequence INTEGER PRIMARY KEY, time INTEGER, game TEXT, kind TEXT, "     \
    "stake INTEGER, payout INTEGER, balance INTEGER, outcome TEXT, answer TEXT, misses INTEGER, "  \
    "duration_ms INTEGER, " later_columns "checksum INTEGER) STRICT;"
#define NEWEST_HISTORY_TABLE HISTORY_TABLE("player TEXT, wins TEXT, detail TEXT, ")
#define OTHER_TABLES                                                                               \
    "CREATE TABLE ledger (key TEXT PRIMARY KEY, value ANY, checksum INTEGER) "                     \
    "STRICT, WITHOUT ROWID;"                                                                       \
    "CREATE TABLE seal (commits INTEGER, last_sequence INTEGER, ledger_sum INTEGER, "              \
    "history_sum INTEGER, checksum INTEGER) STRICT;"

const char format_history_table[] = NEWEST_HISTORY_TABLE;

const struct format *format_of(int64_t version)
{
    static const struct format formats[FORMAT_VERSION] = {
        {HISTORY_TABLE("") OTHER_TABLES, FORMAT_1_PLAY_COLUMNS,
         FORMAT_1_PLAY_COLUMNS ", '', '', ''"},
        {NEWEST_HISTORY_TABLE OTHER_TABLES, FORMAT_PLAY_COLUMNS, FORMAT_PLAY_COLUMNS},
    };
    return &formats[version - 1];
}

/* The number goes low byte first, so that a file moves between machines of any kind. */
static uint64_t hash_tagged(uint64_t hash, char tag, uint64_t number)
{
    uint8_t bytes[9] = {(uint8_t)tag};
    for (size_t i = 0; i < 8; i++)
        bytes[1 + i] = (uint8_t)(number >> (8 * i));
    return hash_bytes(hash, bytes, sizeof(bytes));
}

static void checksum(sqlite3_context *context, int count, sqlite3_value **values)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < count; i++) {
        int type = sqlite3_value_type(values[i]);
        if (type == SQLITE_INTEGER) {
            hash = hash_tagged(hash, 'i', (uint64_t)sqlite3_value_int64(values[i]));
        } else if (type == SQLITE_TEXT) {
            const unsigned char *text = sqlite3_value_text(values[i]);
            size_t size = (size_t)sqlite3_value_bytes(values[i]);
            hash = hash_bytes(hash_tagged(hash, 't', size), text, size);
        } else {
            sqlite3_result_null(context);
            return;
        }
    }
    sqlite3_result_int64(context, (int64_t)hash);
}

int format_connect(const char *name, int flags, sqlite3 **db)
{
    int result = sqlite3_open_v2(name, db, flags, NULL);
    if (result != SQLITE_OK)
        return result;
    sqlite3_busy_timeout(*db, BUSY_TIMEOUT_MS);
    return sqlite3_create_function(*db, "checksum", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                                   checksum, NULL, NULL);
}

static unsigned char *new_image(sqlite3_int64 *size)
{
    char sql[1024];
    TEXT_FORMAT(sql,
                "PRAGMA application_id = %d; PRAGMA user_version = %d; %s"
                "INSERT INTO seal VALUES (0, 0, 0, 0, checksum(0, 0, 0, 0))",
                FORMAT_APPLICATION_ID, FORMAT_VERSION, format_of(FORMAT_VERSION)->schema);
    sqlite3 *db = NULL;
    unsigned char *image = NULL;
    if (format_connect(":memory:", SQLITE_OPEN_READWRITE, &db) == SQLITE_OK &&
        sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK)
        image = sqlite3_serialize(db, "main", size, 0);
    sqlite3_close(db);

    /* Switching to WAL mode later would need a rollback journal. */
    if (image)
        image_mark(&(struct image){.bytes = image, .size = (size_t)*size}, IMAGE_LIVE);
    return image;
}

bool format_create(const char *dir, struct problems *problems)
{
    unlink(folder_path(dir, TALLY_FILE).text);
    sqlite3_int64 size = 0;
    unsigned char *image = new_image(&size);
    bool created = image && folder_put(dir, STATE_FILE, image, (size_t)size, WRITE_SYNCED);
    if (!created)
        problems_error(problems, folder_path(dir, STATE_FILE).text, 0,
                       "cannot be created (%s); the state needs a folder that this account can "
                       "write to, on a disk with room",
                       image ? strerror(errno) : "SQLite failed");
    sqlite3_free(image);
    return created;
}
