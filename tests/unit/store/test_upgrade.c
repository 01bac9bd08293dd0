/* The state that the first release wrote, with the power cut before every write and sync of its
 * upgrade. */
#include "store_fixture.h"

#include "lossy_disk.h"
#include "store/inspect.h"

#include <kioskade/base/log.h>
#include <kioskade/store/backup.h>

#include <limits.h>

enum { WAYS_A_CUT = 12 };

static struct trial {
    struct random random;
    bool is_cutting;
    uint64_t contents;
    int64_t cuts, found_in[FORMAT_VERSION + 1];
} trial;

static void copy_released_state(const char *to)
{
    static char bytes[1 << 16];
    char path[PATH_MAX];
    TEXT_FORMAT(path, "%s/tests/cli/states/1.0.0.db", getenv("KIOSKADE_SOURCE"));
    int from = open(path, O_RDONLY | O_CLOEXEC), out = creat(to, 0644);
    ssize_t size = read(from, bytes, sizeof(bytes));
    assert_in_range(size, 1, sizeof(bytes) - 1);
    assert_int_equal(write(out, bytes, (size_t)size), size);
    close(from);
    close(out);
}

/* A hash of every entry and every play, and the format that they were found in. */
static uint64_t contents_of(const char *dir, int64_t *version)
{
    struct ledger ledger = {0};
    struct history history = {0};
    struct seal seal = {0};
    assert_int_equal(inspect_with_history(dir, &ledger, &seal, &history, FORMAT_HISTORY_ROWS,
                                          &(struct problems){0}),
                     VERDICT_SOUND);
    assert_true(ledger.count > 20 && history.count > 10);
    char row[8192];
    uint64_t hash = HASH_START;
    for (const struct ledger_entry *entry = ledger.entries; entry < ledger.entries + ledger.count;
         entry++) {
        TEXT_FORMAT(row, "%s|%s|%jd", entry->key, entry->text ? entry->text : "-",
                    (intmax_t)entry->number);
        hash = hash_bytes(hash, row, strlen(row));
    }
    for (size_t i = 0; i < history.count; i++) {
        const struct play *play = history.plays[i];
        const int64_t numbers[] = {play->sequence, play->time,   play->stake,      play->payout,
                                   play->balance,  play->misses, play->duration_ms};
        TEXT_FORMAT(row, "%s|%s|%s|%s|%s%s%s", play->game, play->kind, play->outcome, play->answer,
                    play->player, play->wins, play->detail);
        hash = hash_bytes(hash_bytes(hash, row, strlen(row)), numbers, sizeof(numbers));
    }
    ledger_clear(&ledger);
    history_clear(&history);
    *version = seal.version;
    return hash;
}

static void assert_opens_whole(const char *dir)
{
    int64_t version = 0;
    store_close(open_store(dir));
    assert_string_equal(store_read_warnings(dir).restored, "");
    assert_int_equal(contents_of(dir, &version), trial.contents);
    assert_int_equal(version, FORMAT_VERSION);
}

/* No backup is copied, so the state must stand by itself. */
static void cut(void)
{
    if (!trial.is_cutting)
        return;
    trial.is_cutting = false;
    trial.cuts++;
    assert_true(image_file_is_backup(STATE_DIR "/format-1.db"));
    for (int way = 0; way < WAYS_A_CUT; way++) {
        nftw("cut", remove_one, 8, FTW_DEPTH | FTW_PHYS);
        mkdir("cut", 0755);
        lossy_disk_cut("cut", &trial.random);
        int64_t version = 0;
        assert_int_equal(contents_of("cut", &version), trial.contents);
        trial.found_in[version]++;
        assert_opens_whole("cut");
    }
    trial.is_cutting = true;
}

static void start_from_released_state(void)
{
    mkdir(STATE_DIR, 0755);
    copy_released_state(STATE_DB);
    int64_t version = 0;
    trial =
        (struct trial){.random = random_seeded(1), .contents = contents_of(STATE_DIR, &version)};
    assert_int_equal(version, 1);
}

TEST(an_upgrade_cut_anywhere_leaves_the_old_state_or_the_new)
{
    start_from_released_state();
    lossy_disk_watch(STATE_DIR, true);
    trial.is_cutting = true;
    store_close(open_store(STATE_DIR));
    trial.is_cutting = false;
    print_message("%jd cuts, %d ways each: %jd in format 1, %jd upgraded\n", (intmax_t)trial.cuts,
                  WAYS_A_CUT, (intmax_t)trial.found_in[1],
                  (intmax_t)trial.found_in[FORMAT_VERSION]);
    assert_true(trial.found_in[1] > 0 && trial.found_in[FORMAT_VERSION] > 0);
    assert_opens_whole(STATE_DIR);
}

TEST(the_backup_from_before_the_upgrade_restores_by_hand_and_by_itself)
{
    start_from_released_state();
    struct store *store = open_store(STATE_DIR);
    play(store, 1);
    store_close(store);
    assert_int_equal(rename(STATE_DIR "/format-1.db", "old.db"), 0);

    int64_t version = 0;
    assert_true(
        backup_restore(STATE_DIR, "old.db", &(struct replaced_state){0}, &(struct problems){0}));
    assert_int_equal(contents_of(STATE_DIR, &version), trial.contents);
    assert_int_equal(version, 1);
    assert_opens_whole(STATE_DIR);

    assert_int_equal(rename("old.db", STATE_DIR "/automatic-99.db"), 0);
    assert_int_equal(truncate(STATE_DB, 0), 0);
    store_close(open_store(STATE_DIR));
    assert_int_equal(contents_of(STATE_DIR, &version), trial.contents);
}

TEST(without_its_backup_the_state_is_not_upgraded)
{
    start_from_released_state();
    assert_int_equal(mkdir(STATE_DIR "/format-1.db.new", 0755), 0);
    struct problems problems = {0};
    assert_null(store_open(STATE_DIR, &problems));
    assert_non_null(strstr(problems_first_error(&problems), "not upgraded without this backup"));
    int64_t version = 0;
    assert_int_equal(contents_of(STATE_DIR, &version), trial.contents);
    assert_int_equal(version, 1);
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR - 1);
    lossy_disk_install(cut);
    const struct CMUnitTest tests[] = {
        STORE_TEST(an_upgrade_cut_anywhere_leaves_the_old_state_or_the_new),
        STORE_TEST(the_backup_from_before_the_upgrade_restores_by_hand_and_by_itself),
        STORE_TEST(without_its_backup_the_state_is_not_upgraded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
