/* A stand gives its whole stock away, with the power cut before every write and sync. */
#include "app_fixture.h"
#include "store/lossy_disk.h"
#include "store_fixture.h"

#include "games/reels/stand/stand.h"

#include <kioskade/base/log.h>

#include <inttypes.h>

enum { CAKES = 3, CUPS = 9, STOCK = CAKES + CUPS, MOST_CUTS_A_BOOT = 45 };

static const char machine[] = "[machine]\nnext_turn = 0\n[symbol cake]\n[symbol cup]\n"
                              "[win cakes]\nmatch = cake, cake, cake\nprize = Cake\nstock = 3\n"
                              "[win cups]\nmatch = cup, cup, any\nprize = Coffee\nstock = 9\n";

/* The main thread touches this only while the store's own is idle. */
static struct trial {
    struct random random;
    int64_t cuts, last_cut; /* that one is lived through, and the rest only examined */
    int64_t faults, unseen, pulses;
    size_t shown;
    struct claim claims[4 * STOCK];
} trial;

static bool is_powered(void)
{
    return trial.cuts < trial.last_cut;
}

static void examine(const struct ledger *ledger)
{
    const struct stockroom room = {"reels-stand", .ledger = ledger};
    struct stock stock;
    stock_load(&stock, &room);
    int64_t given = 0;
    for (size_t i = 0; i < stock.count; i++) {
        given += stock.items[i].given;
        trial.faults += stock.items[i].given > stock.items[i].gift.stock;
    }
    trial.faults += given != stock.last_claim;
    trial.faults += given != ledger_number(ledger, "meter.reels-stand.prizes", 0);
    for (size_t i = 0; i < trial.shown; i++)
        trial.faults +=
            !text_equal(claim_load(&room, trial.claims[i].serial).code, trial.claims[i].code);
    trial.unseen += given > (int64_t)trial.shown;
}

static void leave_remains(const char *dir, struct random random)
{
    nftw(dir, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    mkdir(dir, 0755);
    lossy_disk_cut(dir, &random);
}

static void cut(void)
{
    if (!is_powered())
        return;
    struct random random = random_seeded(random_bits(&trial.random));
    if (++trial.cuts == trial.last_cut)
        leave_remains("next", random);
    leave_remains("cut", random);
    struct store *store = store_open("cut", &(struct problems){0});
    if (store)
        examine(store_ledger(store));
    trial.faults += !store;
    store_close(store);
}

static void watch(struct app *app, millis *now, millis duration)
{
    const struct stand *stand = app->cabinet->shelf.games[0].self;
    for (millis end = *now + duration; *now < end && is_powered(); *now += 100) {
        uint32_t before = app_lamps(app);
        app_advance(app, *now);
        trial.pulses += (app_lamps(app) & ~before) >> LAMP_PRIZE & 1;
        bool is_new =
            trial.shown == 0 || !text_equal(stand->claim.code, trial.claims[trial.shown - 1].code);
        if (stand->turn == TURN_SEEN && stand->claim.serial && is_new)
            trial.claims[trial.shown++] = stand->claim;
    }
}

/* True once all is given. The disk is slower than the reels, which must wait for it. */
static bool run_until_the_cut(bool syncs_work)
{
    lossy_disk_watch(STATE_DIR, syncs_work);
    struct app_options options = {"kioskade.ini", .state_dir = STATE_DIR, .seeded = true,
                                  .seed = random_bits(&trial.random)};
    struct problems problems = {0};
    struct app *app = app_open(&options, setup_read_for_start(&options, &problems), 0, &problems);
    assert_string_equal(problems_first_error(&problems), "");
    app_set_panel(app, (struct size){320, 240}, ROTATION_0, (struct size){0});
    app_settle(app);
    trial.last_cut = trial.cuts + 1 + random_below(&trial.random, MOST_CUTS_A_BOOT);
    const struct stand *stand = app->cabinet->shelf.games[0].self;
    millis now = 0;
    app_stall_disk(app, true);
    watch(app, &now, 2500);
    while (is_powered() && stock_in_hand(&stand->stock)) {
        app_press(app, ACTION_SPIN, now);
        watch(app, &now, 3000);
        app_stall_disk(app, false);
        app_settle(app);
        app_stall_disk(app, true);
        watch(app, &now, 3500);
    }
    bool is_done = is_powered();
    trial.last_cut = trial.cuts;
    app_close(app);
    if (!is_done) {
        nftw(STATE_DIR, remove_one, 8, FTW_DEPTH | FTW_PHYS);
        assert_int_equal(rename("next", STATE_DIR), 0);
    }
    return is_done;
}

static void write_file(const char *name, const char *text)
{
    FILE *file = fopen(name, "we");
    fputs(text, file);
    fclose(file);
}

static void run_trial(bool syncs_work)
{
    trial = (struct trial){.random = random_seeded(1)};
    write_file("stand.ini", machine);
    write_file("kioskade.ini", "cabinet.games = stand.ini\n");
    store_close(open_store(STATE_DIR));
    int64_t boots = 1;
    while (!run_until_the_cut(syncs_work) && trial.faults == 0)
        boots++;
    print_message("%" PRId64 " cuts and %" PRId64 " boots: %zu prizes shown, %" PRId64
                  " pulses, %" PRId64 " faults\n",
                  trial.cuts, boots, trial.shown, trial.pulses, trial.faults);
}

TEST(no_prize_is_given_beyond_its_stock_and_none_shown_is_lost)
{
    run_trial(true);
    assert_int_equal(trial.faults, 0);
    assert_true(trial.cuts > 200 && trial.unseen > 0);
    size_t cakes = 0;
    for (size_t i = 0; i < trial.shown; i++)
        cakes += text_equal(trial.claims[i].name, "Cake");
    /* Even one that was saved and not yet shown is shown after the restart, with no pulse. */
    assert_int_equal(cakes, CAKES);
    assert_int_equal(trial.shown, STOCK);
    assert_in_range(trial.pulses, 1, STOCK - 1);
}

TEST(the_same_trial_fails_with_syncing_off)
{
    run_trial(false);
    assert_true(trial.faults > 0);
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR - 1);
    lossy_disk_install(cut);
    const struct CMUnitTest tests[] = {
        STORE_TEST(no_prize_is_given_beyond_its_stock_and_none_shown_is_lost),
        STORE_TEST(the_same_trial_fails_with_syncing_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
