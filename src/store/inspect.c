#include "inspect.h"

#include "folder.h"
#include "hands_off.h"
#include "series.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <endian.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define STATE_CURES                                                                                \
    "the cabinet restores a good automatic backup, if there is one, when it starts. "              \
    "Failing that, stop it and run kioskade restore, or empty the folder to start a new cabinet"

struct inspection {
    struct path file;
    struct problems *problems;
    bool is_backup;
    enum verdict failure; /* if the checks fail */
    int64_t version;
    sqlite3 *db;
    sqlite3_stmt *query;
    int result; /* of SQLite's latest step */
};

#define LEFT_ALONE " and was left as it is"

int inspect_finding_length(const char *error)
{
    const char *advice = strstr(error, LEFT_ALONE);
    return (int)(advice ? (size_t)(advice - error) : strlen(error));
}

static bool damaged(struct inspection *inspection, const char *how)
{
    inspection->failure = VERDICT_DAMAGED;
    problems_error(inspection->problems, inspection->file.text, 0,
                   "is damaged (%s)" LEFT_ALONE "; %s", how,
                   inspection->is_backup ? "choose another backup" : STATE_CURES);
    return false;
}

static bool unreadable(struct inspection *inspection, int cause)
{
    inspection->failure = VERDICT_UNREADABLE;
    problems_error(inspection->problems, inspection->file.text, 0, "cannot be read (%s); %s",
                   cause ? strerror(cause) : sqlite3_errmsg(inspection->db),
                   cause == EACCES ? "run as its owner or as root" : "check the path and the disk");
    return false;
}

static bool foreign(struct inspection *inspection)
{
    inspection->failure = VERDICT_DAMAGED;
    problems_error(inspection->problems, inspection->file.text, 0,
                   "is not a Kioskade state file, or is damaged" LEFT_ALONE "; %s",
                   inspection->is_backup ? "name a file made by kioskade backup"
                                         : "check --state-dir; " STATE_CURES);
    return false;
}

/* Reports that SQLite failed, or failing that, what the check found. */
static bool refuse(struct inspection *inspection, const char *finding)
{
    switch (inspection->result) {
    case SQLITE_ROW:
    case SQLITE_DONE:
        return damaged(inspection, finding);
    case SQLITE_NOTADB:
        return foreign(inspection);
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        return damaged(inspection, sqlite3_errmsg(inspection->db));
    case SQLITE_CANTOPEN:
        return unreadable(inspection, sqlite3_system_errno(inspection->db));
    default:
        return unreadable(inspection, 0);
    }
}

static bool next_row(struct inspection *inspection)
{
    inspection->result = sqlite3_step(inspection->query);
    return inspection->result == SQLITE_ROW;
}

static bool first_row(struct inspection *inspection, const char *sql)
{
    sqlite3_finalize(inspection->query);
    inspection->result = sqlite3_prepare_v2(inspection->db, sql, -1, &inspection->query, NULL);
    return inspection->result == SQLITE_OK && next_row(inspection);
}

static int64_t number_at(const struct inspection *inspection, int column)
{
    return sqlite3_column_int64(inspection->query, column);
}

static const char *text_at(const struct inspection *inspection, int column)
{
    const unsigned char *text = sqlite3_column_text(inspection->query, column);
    return text ? (const char *)text : "";
}

/* -1 if there is no such file. */
static off_t size_beside(const char *file, const char *suffix)
{
    struct path path;
    TEXT_FORMAT(path.text, "%s%s", file, suffix);
    struct stat status;
    return stat(path.text, &status) == 0 ? status.st_size : -1;
}

/* Whether the -wal file ends with its header, as after a cut, or has one that SQLite passes over.
 * Through a read-only -shm, SQLite tries such a log for ten seconds and then fails. */
static bool log_is_void(const char *file)
{
    enum { HEADER_SIZE = 32, MAGIC = 0x377f0682, SMALLEST_PAGE = 512, LARGEST_PAGE = 65536 };
    struct path path;
    TEXT_FORMAT(path.text, "%s-wal", file);
    int fd = hands_off_open(path.text);
    if (fd < 0)
        return false;
    uint32_t words[HEADER_SIZE / sizeof(uint32_t) + 1] = {0};
    ssize_t size = read(fd, words, sizeof(words));
    close(fd);
    uint32_t magic = be32toh(words[0]) & ~1U, page = be32toh(words[2]);
    bool is_page_size = page >= SMALLEST_PAGE && page <= LARGEST_PAGE && !(page & (page - 1));
    return size == HEADER_SIZE || (size > HEADER_SIZE && (magic != MAGIC || !is_page_size));
}

/* Even a read-only connection creates whichever of -wal and -shm is missing, so each case has its
 * own way in. A running daemon always has both. */
static char *untouching_uri(const char *file)
{
    const char *way = size_beside(file, "-wal") < 0 || log_is_void(file) ? "immutable=1"
                      : size_beside(file, "-shm") < 0                    ? "vfs=unix-none"
                                                                         : "readonly_shm=1";
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, "file:");
    for (const char *c = file; *c; c++)
        sqlite3_str_appendf(uri, *c == '/' ? "%c" : "%%%02x", (unsigned char)*c);
    sqlite3_str_appendf(uri, "?%s", way);
    return sqlite3_str_finish(uri);
}

static bool begin_reading(struct inspection *inspection)
{
    struct path real;
    struct stat status;
    if (!realpath(inspection->file.text, real.text) || stat(real.text, &status) != 0)
        return errno == ENOENT && !inspection->is_backup
                   ? damaged(inspection, "it is missing, but traces of it remain")
                   : unreadable(inspection, errno);
    if (!S_ISREG(status.st_mode))
        return foreign(inspection);
    /* SQLite would take this for a new database, and delete the -wal file. */
    if (status.st_size <= 1)
        return damaged(inspection, "it is empty");

    char *uri = untouching_uri(real.text);
    if (!uri)
        return unreadable(inspection, ENOMEM);
    /* Exclusive mode is what lets SQLite read a -wal file with no -shm. */
    const char *begin = strstr(uri, "?vfs=") ? "PRAGMA locking_mode = EXCLUSIVE; BEGIN" : "BEGIN";
    hands_off_begin();
    inspection->result =
        format_connect(uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, &inspection->db);
    sqlite3_free(uri);
    if (inspection->result == SQLITE_OK) {
        sqlite3_db_config(inspection->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        inspection->result = sqlite3_exec(inspection->db, begin, NULL, NULL, NULL);
    }
    return inspection->result == SQLITE_OK || refuse(inspection, "");
}

static void end_reading(struct inspection *inspection)
{
    sqlite3_finalize(inspection->query);
    sqlite3_close(inspection->db);
    hands_off_end();
}

static bool check_identity(struct inspection *inspection)
{
    if (!first_row(inspection, "PRAGMA application_id"))
        return refuse(inspection, "it has no header");
    if (number_at(inspection, 0) != FORMAT_APPLICATION_ID)
        return foreign(inspection);
    if (!first_row(inspection, "PRAGMA user_version") || number_at(inspection, 0) < 1)
        return refuse(inspection, "it has no format version");
    inspection->version = number_at(inspection, 0);
    if (inspection->version <= FORMAT_VERSION)
        return true;
    inspection->failure = VERDICT_NEWER;
    problems_error(inspection->problems, inspection->file.text, 0,
                   "was written by a newer Kioskade (format %" PRId64 "; this one reads up to %d) "
                   "and was left as it is; install the newer version%s",
                   inspection->version, FORMAT_VERSION, inspection->is_backup ? "" : " again");
    return false;
}

/* With a journal mode that it does not know, SQLite reads a file but will never write to it. The
 * header that counts may be in the log: a power cut in a checkpoint can tear the file's own. */
static bool has_known_mode(const struct inspection *inspection)
{
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(inspection->db, "main", &size, 0);
    bool known = !bytes || bytes[IMAGE_WRITE_MODE_AT] <= IMAGE_LIVE;
    sqlite3_free(bytes);
    return known;
}

static bool check_structure(struct inspection *inspection)
{
    if (!has_known_mode(inspection))
        return damaged(inspection, "its header has been altered");
    char schema[1024] = "";
    for (bool more = first_row(inspection, "SELECT sql FROM sqlite_schema "
                                           "WHERE name NOT GLOB 'sqlite_stat*' ORDER BY name");
         more; more = next_row(inspection))
        TEXT_APPEND(schema, "%s;", text_at(inspection, 0));
    if (inspection->result != SQLITE_DONE ||
        !text_equal(schema, format_of(inspection->version)->schema))
        return refuse(inspection, "its tables have been altered");
    if (!first_row(inspection, "PRAGMA integrity_check(1)") ||
        !text_equal(text_at(inspection, 0), "ok"))
        return refuse(inspection, "it fails SQLite's integrity check");
    return true;
}

/* Every row query begins with whether the row is sound, and its checksum. */
#define CHECKED(columns) "SELECT checksum = checksum(" columns "), checksum"

static bool read_seal(struct inspection *inspection, struct seal *seal)
{
    if (!first_row(inspection,
                   CHECKED(FORMAT_SEAL_COLUMNS) ", " FORMAT_SEAL_COLUMNS " FROM seal") ||
        !number_at(inspection, 0))
        return refuse(inspection, "its seal is broken");
    *seal = (struct seal){
        .commits = number_at(inspection, 2),
        .last_sequence = number_at(inspection, 3),
        .ledger_sum = (uint64_t)number_at(inspection, 4),
        .history_sum = (uint64_t)number_at(inspection, 5),
        .version = inspection->version,
    };
    return true;
}

static bool read_ledger(struct inspection *inspection, uint64_t sealed_sum, struct ledger *ledger)
{
    uint64_t sum = 0;
    for (bool more = first_row(inspection, CHECKED("key, value") ", key, value FROM ledger");
         more && number_at(inspection, 0); more = next_row(inspection)) {
        sum += (uint64_t)number_at(inspection, 1);
        if (sqlite3_column_type(inspection->query, 3) == SQLITE_TEXT)
            ledger_put(ledger, text_at(inspection, 2), text_at(inspection, 3), 0);
        else
            ledger_put(ledger, text_at(inspection, 2), NULL, number_at(inspection, 3));
    }
    return (inspection->result == SQLITE_DONE && sum == sealed_sum) ||
           refuse(inspection, "a balance or meter is altered or missing");
}

static bool check_history(struct inspection *inspection, uint64_t sealed_sum)
{
    char sql[512];
    TEXT_FORMAT(sql, CHECKED("%s") " FROM history", format_of(inspection->version)->play_columns);
    uint64_t sum = 0;
    for (bool more = first_row(inspection, sql); more && number_at(inspection, 0);
         more = next_row(inspection))
        sum += (uint64_t)number_at(inspection, 1);
    return (inspection->result == SQLITE_DONE && sum == sealed_sum) ||
           refuse(inspection, "a play in its history is altered or missing");
}

/* Its texts last until the next row. */
static struct play play_at(const struct inspection *inspection)
{
    return (struct play){
        .sequence = number_at(inspection, 0),
        .time = number_at(inspection, 1),
        .game = text_at(inspection, 2),
        .kind = text_at(inspection, 3),
        .stake = number_at(inspection, 4),
        .payout = number_at(inspection, 5),
        .balance = number_at(inspection, 6),
        .outcome = text_at(inspection, 7),
        .answer = text_at(inspection, 8),
        .misses = number_at(inspection, 9),
        .duration_ms = number_at(inspection, 10),
        .player = text_at(inspection, 11),
        .wins = text_at(inspection, 12),
        .detail = text_at(inspection, 13),
    };
}

static bool read_history(struct inspection *inspection, struct history *history, size_t newest)
{
    char sql[512];
    TEXT_FORMAT(sql,
                "SELECT %s FROM history ORDER BY sequence LIMIT -1 OFFSET (SELECT count(*) - %zu "
                "FROM history)",
                format_of(inspection->version)->play_values, newest);
    for (bool more = first_row(inspection, sql); more; more = next_row(inspection)) {
        struct play play = play_at(inspection);
        history_add(history, &play);
    }
    if (inspection->result == SQLITE_DONE)
        return true;
    history_clear(history);
    return refuse(inspection, "");
}

static bool check_all(struct inspection *inspection, struct ledger *ledger, struct seal *seal)
{
    return begin_reading(inspection) && check_identity(inspection) && check_structure(inspection) &&
           read_seal(inspection, seal) && read_ledger(inspection, seal->ledger_sum, ledger) &&
           check_history(inspection, seal->history_sum);
}

/* The transaction that made the checks is still open, so later commits stay out of the copy. */
static bool take_image(struct inspection *inspection, struct image *image)
{
    sqlite3_int64 size = 0;
    image->bytes = sqlite3_serialize(inspection->db, "main", &size, 0);
    image->size = image->bytes ? (size_t)size : 0;
    return image->bytes || unreadable(inspection, ENOMEM);
}

enum verdict inspect_file(const char *file, enum image_use use, struct image *image,
                          struct problems *problems)
{
    struct inspection inspection = {.problems = problems, .is_backup = use == IMAGE_BACKUP};
    TEXT_COPY(inspection.file.text, file);
    struct ledger ledger = {0};
    struct seal seal = {0};
    bool sound =
        check_all(&inspection, &ledger, &seal) && (!image || take_image(&inspection, image));
    if (sound && image)
        image->seal = seal;
    end_reading(&inspection);
    ledger_clear(&ledger);
    return sound ? VERDICT_SOUND : inspection.failure;
}

bool inspect_backup(const char *file, struct ledger *ledger, struct history *history,
                    struct image *image, struct problems *problems)
{
    struct inspection inspection = {.problems = problems, .is_backup = true};
    TEXT_COPY(inspection.file.text, file);
    bool sound = check_all(&inspection, ledger, &image->seal) &&
                 read_history(&inspection, history, FORMAT_HISTORY_ROWS) &&
                 take_image(&inspection, image);
    end_reading(&inspection);
    return sound;
}

bool inspect_reads_back(const char *file)
{
    if (inspect_file(file, IMAGE_BACKUP, NULL, &(struct problems){0}) == VERDICT_SOUND)
        return true;
    errno = EIO;
    return false;
}

bool inspect_finds_state(const char *dir)
{
    struct path file = folder_path(dir, STATE_FILE);
    struct stat status;
    return lstat(file.text, &status) == 0 || errno != ENOENT ||
           size_beside(file.text, "-wal") > 0 ||
           series_before(dir, AUTOMATIC_SERIES, SERIES_END) > 0;
}

enum verdict inspect_with_history(const char *dir, struct ledger *ledger, struct seal *seal,
                                  struct history *history, size_t newest, struct problems *problems)
{
    struct inspection inspection = {.file = folder_path(dir, STATE_FILE), .problems = problems};
    bool sound = check_all(&inspection, ledger, seal) && read_history(&inspection, history, newest);
    end_reading(&inspection);
    if (!sound)
        ledger_clear(ledger);
    return sound ? VERDICT_SOUND : inspection.failure;
}
