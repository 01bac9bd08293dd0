#include "store_fixture.h"

#include "store/series.h"

#include <kioskade/base/memory.h>

#include <dirent.h>
#include <limits.h>

enum { FILE_LIMIT = 1 << 18 };
static char bytes[FILE_LIMIT];

/* Leaves the contents in `bytes`, terminated. */
static size_t read_file(const char *path)
{
    int fd = open(path, O_RDONLY);
    ssize_t size = read(fd, bytes, sizeof(bytes));
    close(fd);
    assert_in_range(size, 0, sizeof(bytes) - 1);
    bytes[size] = '\0';
    return (size_t)size;
}

static void write_state(const char *contents, size_t size)
{
    int fd = open(STATE_DB, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    assert_int_equal(write(fd, contents, size), size);
    close(fd);
}

/* Of every name and every byte in the state folder. */
static uint64_t folder_hash(void)
{
    struct dirent **names = NULL;
    int count = scandir(STATE_DIR, &names, NULL, alphasort);
    uint64_t hash = HASH_START;
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX];
        TEXT_FORMAT(path, "%s/%s", STATE_DIR, names[i]->d_name);
        hash = hash_bytes(hash, path, strlen(path));
        if (names[i]->d_name[0] != '.')
            hash = hash_bytes(hash, bytes, read_file(path));
        free(names[i]);
    }
    free(names);
    return hash;
}

static void assert_refused_untouched(const char *reason)
{
    series_prune(STATE_DIR, AUTOMATIC_SERIES, 0);
    uint64_t before = folder_hash();
    struct problems problems = {0};
    assert_null(store_open(STATE_DIR, &problems));
    if (!strstr(problems_first_error(&problems), reason))
        fail_msg("\"%s\" lacks \"%s\"", problems_first_error(&problems), reason);
    assert_true(store_exists(STATE_DIR));
    assert_int_equal(saved_credits(), -1);
    assert_int_equal(folder_hash(), before);
}

static void start_afresh(int plays)
{
    nftw(STATE_DIR, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    struct store *store = open_store(STATE_DIR);
    for (int i = 0; i < plays; i++)
        assert_int_equal(play(store, 10), RECEIPT_SAVED);
    store_close(store);
}

TEST(format_1_opens_for_ever)
{
    char path[PATH_MAX];
    TEXT_FORMAT(path, "%s/tests/unit/store/state-format-1.sql", getenv("KIOSKADE_SOURCE"));
    read_file(path);
    mkdir(STATE_DIR, 0755);
    sqlite3 *db = NULL;
    sqlite3_open(STATE_DB, &db);
    assert_int_equal(sqlite3_exec(db, bytes, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);

    struct store *store = open_store(STATE_DIR);
    assert_string_equal(ledger_text(store_ledger(store), "game.shapes.symbols"), "é, b");
    assert_int_equal(play(store, 1), RECEIPT_SAVED);
    store_close(store);
    assert_int_equal(saved_credits(), 8);
}

TEST(altered_newer_and_foreign_files_are_refused_untouched)
{
    const char *const cases[][2] = {
        {"PRAGMA user_version = 3", "newer Kioskade"},
        {"PRAGMA user_version = 0", "damaged"},
        {"PRAGMA application_id = 0", "not a Kioskade state"},
        {"UPDATE ledger SET value = 31 WHERE key = 'credits'", "balance or meter"},
        {"UPDATE ledger SET value = '30' WHERE key = 'credits'", "balance or meter"},
        {"DELETE FROM ledger WHERE key = 'credits'", "balance or meter"},
        {"DELETE FROM ledger", "balance or meter"},
        {"UPDATE history SET stake = NULL WHERE sequence = 2", "history"},
        {"DELETE FROM history WHERE sequence = 1", "history"},
        {"DELETE FROM history WHERE sequence = 3", "history"},
        {"UPDATE seal SET last_sequence = 2", "seal"},
        {"DELETE FROM seal", "seal"},
        {"DROP TABLE history", "tables"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_afresh(3);
        run_sql(cases[i][0], true);
        assert_refused_untouched(cases[i][1]);
        assert_int_equal(unlink(STATE_DB "-shm"), 0);
        assert_refused_untouched(cases[i][1]);
        run_sql("SELECT * FROM seal", false); /* folds the -wal file in */
        assert_refused_untouched(cases[i][1]);
    }
    const char *letter = "Dear Sir, this is not a database.";
    write_state(letter, strlen(letter));
    assert_refused_untouched("not a Kioskade state");
}

static bool play_once(void)
{
    return play(open_store(STATE_DIR), 10) == RECEIPT_SAVED;
}

TEST(a_lost_or_shortened_file_is_not_a_new_cabinet)
{
    const off_t sizes[] = {0, 1, 99, 4096, 12288, 16383};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        start_afresh(3);
        assert_int_equal(truncate(STATE_DB, sizes[i]), 0);
        assert_refused_untouched("damaged");
    }
    start_afresh(0);
    run_and_die(play_once);
    assert_int_equal(truncate(STATE_DB, 0), 0);
    assert_refused_untouched("empty");
    unlink(STATE_DB);
    assert_refused_untouched("missing");
}

TEST(a_copy_without_the_shm_file_keeps_its_latest_plays)
{
    run_and_die(play_once);
    assert_int_equal(unlink(STATE_DB "-shm"), 0);
    assert_int_equal(saved_credits(), 10);
    run_and_die(play_once);
    assert_int_equal(saved_credits(), 20);
}

TEST(a_flipped_bit_is_noticed_or_harmless)
{
    start_afresh(3);
    static char good[FILE_LIMIT];
    size_t size = read_file(STATE_DB);
    memcpy(good, bytes, size);
    int refusals = 0;
    for (size_t at = 0; at < size; at++) {
        /* The long runs of zeros are free space. */
        if (at >= 100 && good[at] == 0 && good[at - 1] == 0)
            continue;
        char bit = (char)(1 << (at % 8));
        good[at] ^= bit;
        write_state(good, size);
        good[at] ^= bit;
        series_prune(STATE_DIR, AUTOMATIC_SERIES, 0);
        struct store *store = store_open(STATE_DIR, &(struct problems){0});
        if (!store) {
            refusals++;
            continue;
        }
        const struct ledger *ledger = store_ledger(store);
        assert_int_equal(ledger->count, 2);
        assert_string_equal(ledger_text(ledger, "game.shapes.symbols"), "red oval, it's \"é\"");
        assert_int_equal(play(store, 1), RECEIPT_SAVED);
        store_close(store);
        assert_int_equal(saved_credits(), 31);
        assert_int_equal(run_sql("SELECT sum(payout * sequence) FROM history", false), 64);
    }
    assert_true(refusals > 0);
}

/* Ten thousand real syncs take minutes on a slow disk, and nothing here depends on them. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's name is reserved
int fdatasync(int fd __attribute__((unused)))
{
    return 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's name is reserved
int fsync(int fd __attribute__((unused)))
{
    return 0;
}

TEST(history_keeps_the_newest_ten_thousand_plays)
{
    start_afresh(10050);
    assert_int_equal(saved_credits(), 100500);
    assert_int_equal(run_sql("SELECT count(*) FROM history", false), 10000);
    assert_int_equal(run_sql("SELECT min(sequence) FROM history", false), 51);
    assert_true(run_sql("SELECT min(time) FROM history", false) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(format_1_opens_for_ever),
        STORE_TEST(altered_newer_and_foreign_files_are_refused_untouched),
        STORE_TEST(a_lost_or_shortened_file_is_not_a_new_cabinet),
        STORE_TEST(a_copy_without_the_shm_file_keeps_its_latest_plays),
        STORE_TEST(a_flipped_bit_is_noticed_or_harmless),
        STORE_TEST(history_keeps_the_newest_ten_thousand_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
