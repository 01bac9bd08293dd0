/* When automatic backups are made, under clocks that the test moves. */
#include "store_fixture.h"

#include "store/series.h"

#include <kioskade/base/log.h>

#include <stdatomic.h>
#include <time.h>

enum { MINUTE = 60, HOUR = 3600, YEAR = 365 * 24 * HOUR };

static atomic_int seconds_passed, wall_jump;

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
int clock_gettime(clockid_t clock, struct timespec *now)
{
    *now = (struct timespec){.tv_sec = 1 + seconds_passed};
    if (clock == CLOCK_REALTIME)
        now->tv_sec += 30 * YEAR + wall_jump;
    return 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's name is reserved
time_t time(time_t *unused __attribute__((unused)))
{
    return 30 * YEAR + seconds_passed + wall_jump;
}

static int64_t newest(void)
{
    return series_before(STATE_DIR, AUTOMATIC_SERIES, SERIES_END);
}

TEST(backups_come_at_the_first_play_hourly_in_use_and_at_a_stop)
{
    struct store *store = open_store(STATE_DIR);
    play(store, 1);
    assert_int_equal(newest(), 1);
    seconds_passed += 59 * MINUTE;
    play(store, 1);
    assert_int_equal(newest(), 1);
    seconds_passed += MINUTE;
    play(store, 1);
    play(store, 1);
    assert_int_equal(newest(), 2);
    store_close(store);
    assert_int_equal(newest(), 3);

    /* Restarts alone must not push the older backups out. */
    store_close(store_open_or_wait(STATE_DIR, &(struct problems){0}));
    assert_int_equal(newest(), 3);
}

TEST(a_jumping_clock_moves_neither_backups_nor_the_order_of_plays)
{
    struct store *store = open_store(STATE_DIR);
    play(store, 1);
    wall_jump = YEAR;
    play(store, 2);
    assert_int_equal(newest(), 1);
    wall_jump = -YEAR;
    seconds_passed += HOUR;
    play(store, 3);
    assert_int_equal(newest(), 2);
    store_close(store);

    struct contents saved = {0};
    assert_true(store_read_contents(STATE_DIR, &saved, &(struct problems){0}));
    const struct history history = saved.history;
    assert_int_equal(history.count, 3);
    assert_true(history.plays[2]->time < history.plays[0]->time);
    for (size_t i = 0; i < history.count; i++)
        assert_int_equal(history.plays[i]->payout, i + 1);
    contents_clear(&saved);

    assert_int_equal(utimensat(AT_FDCWD, STATE_DIR "/automatic-2.db", (struct timespec[2]){0}, 0),
                     0);
    assert_int_equal(truncate(STATE_DB, 0), 0);
    store_close(open_store(STATE_DIR));
    assert_int_equal(saved_credits(), 6);
}

TEST(a_failed_backup_is_reported_and_play_goes_on)
{
    struct store *store = open_store(STATE_DIR);
    assert_int_equal(mkdir(STATE_DIR "/automatic-1.db.new", 0755), 0);
    assert_int_equal(play(store, 1), RECEIPT_SAVED);
    assert_true(store_warnings(store)->backup[0]);
    assert_int_equal(rmdir(STATE_DIR "/automatic-1.db.new"), 0);
    seconds_passed += HOUR;
    assert_int_equal(play(store, 1), RECEIPT_SAVED);
    assert_false(store_warnings(store)->backup[0]);
    store_close(store);
}

TEST(a_waiting_store_saves_nothing_until_it_is_resumed)
{
    struct store *store = open_store(STATE_DIR);
    play(store, 7);
    store_close(store);
    assert_int_equal(rename(STATE_DIR "/automatic-1.db", "aside.db"), 0);
    assert_int_equal(truncate(STATE_DB, 0), 0);

    store = store_open_or_wait(STATE_DIR, &(struct problems){0});
    assert_int_equal(probe(store), RECEIPT_FAILED);
    assert_non_null(strstr(store_fault(store), "kioskade restore"));
    assert_false(store_can_resume(store));
    assert_int_equal(rename("aside.db", STATE_DIR "/automatic-1.db"), 0);
    probe(store);
    assert_true(store_can_resume(store));
    assert_int_equal(play(store, 100), RECEIPT_FAILED);

    store_resume(store);
    assert_int_equal(ledger_number(store_ledger(store), "credits", 0), 7);
    assert_int_equal(play(store, 1), RECEIPT_SAVED);
    assert_null(store_fault(store));
    store_close(store);
    assert_int_equal(saved_credits(), 8);
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        STORE_TEST(backups_come_at_the_first_play_hourly_in_use_and_at_a_stop),
        STORE_TEST(a_jumping_clock_moves_neither_backups_nor_the_order_of_plays),
        STORE_TEST(a_failed_backup_is_reported_and_play_goes_on),
        STORE_TEST(a_waiting_store_saves_nothing_until_it_is_resumed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
