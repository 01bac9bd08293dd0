/* Cuts the power before every write and sync of a mixed workload, and starts the store on what is
 * left. KIOSKADE_POWER_CUTS sets how many times. */
#include "store_fixture.h"

#include "lossy_disk.h"
#include "store/format.h"
#include "store/tally.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

#include <inttypes.h>

enum { OLD_PLAYS = 150, CHECKPOINT_PAGES = 60, CUTS_A_BOOT = 170 };

/* The ledger's hash, and the history's last number. */
struct summary {
    uint64_t ledger;
    int64_t sequence;
};

/* The main thread touches this only while the store's own is idle. */
static struct trial {
    struct random random;
    bool is_cutting, must_reboot;
    struct summary confirmed, attempted;
    int64_t cuts, wanted, losses, survivors;
} trial;

static int checkpoint_often(void *db)
{
    return sqlite3_wal_autocheckpoint(db, CHECKPOINT_PAGES);
}

/* SQLite sets its own interval after this has run, so ours is set at each commit. */
static int on_connect(sqlite3 *db, char **error __attribute__((unused)),
                      const void *api __attribute__((unused)))
{
    sqlite3_commit_hook(db, checkpoint_often, db);
    return SQLITE_OK;
}

static uint64_t hash_of(const struct ledger *ledger)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < ledger->count; i++) {
        const struct ledger_entry *entry = &ledger->entries[i];
        hash = hash_bytes(hash, entry->key, strlen(entry->key) + 1);
        hash = entry->text ? hash_bytes(hash, entry->text, strlen(entry->text) + 1)
                           : hash_bytes(hash, &entry->number, sizeof(entry->number));
    }
    return hash;
}

static struct summary summary_of(const struct store *store, const char *dir)
{
    struct contents saved = {0};
    store_read_contents(dir, &saved, &(struct problems){0});
    const struct history history = saved.history;
    struct summary summary = {hash_of(store_ledger(store)),
                              history.count ? history.plays[history.count - 1]->sequence : -1};
    contents_clear(&saved);
    return summary;
}

static bool same(struct summary a, struct summary b)
{
    return a.ledger == b.ledger && a.sequence == b.sequence;
}

/* No backup is copied, and the tally is as far ahead as it can be. */
static void leave_remains(const char *dir, struct random random)
{
    nftw(dir, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    mkdir(dir, 0755);
    lossy_disk_cut(dir, &random);
    int tally = tally_open(dir);
    tally_write(tally, tally_read(STATE_DIR));
    close(tally);
}

static void cut(void)
{
    if (!trial.is_cutting || trial.cuts == trial.wanted)
        return;
    struct random random = random_seeded(random_bits(&trial.random));
    if (++trial.cuts % CUTS_A_BOOT == 0) {
        leave_remains("next", random);
        trial.must_reboot = true;
    }
    leave_remains("cut", random);
    struct store *store = store_open("cut", &(struct problems){0});
    struct summary found = store ? summary_of(store, "cut") : (struct summary){0};
    store_close(store);
    if (store_read_warnings("cut").restored[0] ||
        !(same(found, trial.confirmed) || same(found, trial.attempted)))
        trial.losses++;
    else
        trial.survivors += !same(found, trial.confirmed);
}

static struct change next_change(const struct ledger *ledger, struct random *random)
{
    struct change change = {0};
    uint32_t kind = random_below(random, 10);
    const char *game = random_below(random, 2) ? "shapes" : "reels-orbit";
    int64_t number = random_below(random, 50);
    if (kind < 2 || ledger_number(ledger, "credits", 0) == 0) {
        change_add(&change, "meter.cabinet.coins", 1);
        change_add(&change, "credits", 1);
    } else if (kind < 3) {
        change_add(&change, "credits", -1);
        change_set_number(&change, ledger_key("game", game, "balance").text, 100);
        change_remove(&change, "game.crosssum.save");
        change_record(&change, &(struct play){.game = game, .kind = "new-game"});
    } else if (kind < 5) {
        /* Long enough to spill over a page. */
        char save[6000];
        TEXT_FORMAT(save, "%*" PRId64, (int)random_below(random, sizeof(save)), number);
        change_set_text(&change, "game.crosssum.save", save);
        change_add(&change, "meter.crosssum.plays", 1);
        change_record(&change, &(struct play){.game = "crosssum", .answer = "3 * 4 - 5"});
    } else {
        change_add(&change, ledger_key("game", game, "balance").text, number);
        change_add(&change, ledger_key("meter", game, "won").text, number);
        change_add(&change, ledger_key("meter", game, "plays").text, 1);
        change_record(&change, &(struct play){.game = game, .kind = "spin", .payout = number});
    }
    return change;
}

static void play_one(struct store *store, struct random *random)
{
    const struct ledger *ledger = store_ledger(store);
    struct change change = next_change(ledger, random);
    struct ledger expected = {0};
    for (size_t i = 0; i < ledger->count; i++)
        ledger_put(&expected, ledger->entries[i].key, ledger->entries[i].text,
                   ledger->entries[i].number);
    assert_true(change_apply(&change, &expected));
    trial.attempted =
        (struct summary){hash_of(&expected), trial.confirmed.sequence + (change.play != NULL)};
    ledger_clear(&expected);
    assert_int_equal(commit(store, &change), RECEIPT_SAVED);
    trial.confirmed = trial.attempted;
}

/* Leaves a history so old that each new play prunes one. */
static void prepare_state(struct random *random)
{
    struct store *store = open_store(STATE_DIR);
    while (trial.confirmed.sequence < OLD_PLAYS)
        play_one(store, random);
    store_close(store);
    char sql[256];
    TEXT_FORMAT(sql,
                "UPDATE seal SET last_sequence = %d, "
                "checksum = checksum(commits, %d, ledger_sum, history_sum)",
                FORMAT_HISTORY_ROWS, FORMAT_HISTORY_ROWS);
    sqlite3 *db = NULL;
    assert_int_equal(format_connect(STATE_DB, SQLITE_OPEN_READWRITE, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
    store = open_store(STATE_DIR);
    assert_int_equal(play(store, 1), RECEIPT_SAVED);
    store_close(store);
}

/* Each boot but the first carries on from the remains of a cut, torn writes and all. */
static void run_trial(int64_t cuts, bool syncs_work)
{
    trial = (struct trial){.random = random_seeded(1), .wanted = cuts};
    struct random random = random_seeded(2);
    prepare_state(&random);
    while (trial.cuts < cuts && trial.losses == 0) {
        lossy_disk_watch(STATE_DIR, syncs_work);
        struct store *store = open_store(STATE_DIR);
        trial.confirmed = trial.attempted = summary_of(store, STATE_DIR);
        trial.is_cutting = true;
        trial.must_reboot = false;
        while (trial.cuts < cuts && !trial.must_reboot)
            play_one(store, &random);
        store_close(store);
        trial.is_cutting = false;
        if (trial.must_reboot) {
            nftw(STATE_DIR, remove_one, 8, FTW_DEPTH | FTW_PHYS);
            assert_int_equal(rename("next", STATE_DIR), 0);
        }
    }
    print_message("%" PRId64 " cuts: %" PRId64 " lost or spoiled something, %" PRId64
                  " kept an unconfirmed commit whole\n",
                  trial.cuts, trial.losses, trial.survivors);
}

TEST(no_cut_loses_a_confirmed_commit_or_leaves_half_of_one)
{
    const char *asked = getenv("KIOSKADE_POWER_CUTS");
    int64_t cuts = 400;
    assert_true(!asked || text_to_integer(asked, cuts, INT64_MAX, &cuts));
    run_trial(cuts, true);
    assert_int_equal(trial.losses, 0);
    assert_true(trial.survivors > 0);
    assert_true(lossy_disk_checkpoints() > cuts / CUTS_A_BOOT + 1);
    assert_true(run_sql("SELECT min(sequence) FROM history", false) > 5);
}

TEST(the_same_trial_fails_with_syncing_off)
{
    run_trial(100, false);
    assert_true(trial.losses > 0);
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR - 1);
    lossy_disk_install(cut);
    sqlite3_auto_extension((void (*)(void))on_connect);
    const struct CMUnitTest tests[] = {
        STORE_TEST(no_cut_loses_a_confirmed_commit_or_leaves_half_of_one),
        STORE_TEST(the_same_trial_fails_with_syncing_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
