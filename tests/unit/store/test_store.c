#include "store_fixture.h"

#include <kioskade/base/memory.h>
#include <kioskade/store/health_file.h>

#include <errno.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/syscall.h>

/* SQLite's own writes and syncs land here, so that the disk can be made to fail. */
static atomic_int write_error, syncs, syncs_with_signals;
static atomic_bool sync_fails, sync_failure_stops_writes;
static ssize_t (*real_write)(int, const void *, size_t, off_t);

static ssize_t faulty_write(int fd, const void *bytes, size_t size, off_t offset)
{
    if (write_error == 0)
        return real_write(fd, bytes, size, offset);
    errno = write_error;
    return -1;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's name is reserved
int fdatasync(int fd)
{
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    syncs++;
    syncs_with_signals += !sigismember(&blocked, SIGTERM) || !sigismember(&blocked, SIGHUP);
    if (!sync_fails)
        return (int)syscall(SYS_fdatasync, fd);
    if (sync_failure_stops_writes)
        write_error = EIO;
    errno = EIO;
    return -1;
}

static int intercept_writes(void **state __attribute__((unused)))
{
    sqlite3_vfs *vfs = sqlite3_vfs_find(NULL);
    const char *name = vfs->xGetSystemCall(vfs, "pwrite64") ? "pwrite64" : "pwrite";
    real_write = (ssize_t(*)(int, const void *, size_t, off_t))vfs->xGetSystemCall(vfs, name);
    return vfs->xSetSystemCall(vfs, name, (sqlite3_syscall_ptr)faulty_write);
}

static void check_order_and_receipts(const char *dir)
{
    struct store *store = open_store(dir);
    struct pollfd ready = {.fd = store_fd(store), .events = POLLIN};
    const int64_t amounts[] = {1, -1, -1, 5};
    enum receipt receipts[COUNT_OF(amounts)];
    for (size_t i = 0; i < COUNT_OF(amounts); i++) {
        struct change change = {0};
        change_add(&change, "credits", amounts[i]);
        change_add(&change, "changes", 1);
        store_submit(store, &change, &receipts[i]);
        assert_int_equal(change.count, 0);
    }
    assert_int_equal(poll(&ready, 1, 60000), 1);
    assert_int_equal(receipts[0], RECEIPT_PENDING);
    assert_int_equal(store_ledger(store)->count, 0);

    assert_true(store_drain(store));
    assert_int_equal(receipts[1], RECEIPT_SAVED);
    assert_int_equal(receipts[2], RECEIPT_FAILED);
    assert_int_equal(receipts[3], RECEIPT_SAVED);
    assert_int_equal(ledger_number(store_ledger(store), "credits", 0), 5);
    assert_int_equal(ledger_number(store_ledger(store), "changes", 0), 3);
    assert_null(store_fault(store));
    assert_int_equal(poll(&ready, 1, 0), 0);
    assert_false(store_dispatch(store));
    store_close(store);
}

TEST(changes_apply_in_order_and_show_only_when_dispatched)
{
    check_order_and_receipts(NULL);
    check_order_and_receipts(STATE_DIR);
    assert_int_equal(saved_credits(), 5);
}

TEST(an_empty_change_leaves_the_disk_alone_and_a_probe_does_not)
{
    struct store *store = open_store(STATE_DIR);
    syncs = 0;
    assert_int_equal(commit(store, &(struct change){0}), RECEIPT_SAVED);
    assert_int_equal(syncs, 0);
    assert_int_equal(probe(store), RECEIPT_SAVED);
    assert_true(syncs > 0);
    store_close(store);
}

TEST(a_promised_text_runs_ahead_of_the_ledger_until_its_change_fails)
{
    struct store *store = open_store(STATE_DIR);
    store_hold(store, true);
    struct change change = {0};
    change_set_text(&change, "key", "first");
    store_submit(store, &change, NULL);
    change_set_text(&change, "key", "refused");
    change_add(&change, "credits", -1);
    store_submit(store, &change, NULL);
    store_drain(store);
    assert_null(ledger_text(store_ledger(store), "key"));
    assert_string_equal(store_promised_text(store, "key"), "refused");
    store_hold(store, false);
    store_drain(store);
    assert_true(store_is_idle(store));
    assert_string_equal(store_promised_text(store, "key"), "first");
    store_close(store);
}

TEST(a_play_keeps_its_player_wins_and_detail_whatever_their_length)
{
    static char detail[20000];
    memset(detail, 'x', sizeof(detail) - 1);
    struct store *store = open_store(STATE_DIR);
    struct change change = {0};
    change_record(
        &change,
        &(struct play){
            .game = "g", .outcome = detail, .player = "p'1", .wins = "[]", .detail = detail});
    assert_int_equal(commit(store, &change), RECEIPT_SAVED);
    store_close(store);

    store = open_store(STATE_DIR);
    const struct play *play = store_recent_play(store, 0);
    assert_string_equal(play->outcome, detail);
    assert_string_equal(play->answer, "");
    assert_string_equal(play->player, "p'1");
    assert_string_equal(play->wins, "[]");
    assert_string_equal(play->detail, detail);
    store_close(store);
}

TEST(closing_saves_what_is_pending_exactly)
{
    const char *odd = "'); DROP TABLE ledger; -- \xff";
    struct store *store = open_store("deep/er");
    play(store, 1);
    struct change change = {0};
    change_set_number(&change, "least", INT64_MIN);
    change_set_text(&change, "digits", "007");
    change_set_text(&change, "empty", "");
    change_set_text(&change, odd, odd);
    change_remove(&change, "credits");
    store_submit(store, &change, NULL);
    store_close(store);

    store = open_store("deep/er");
    const struct ledger *ledger = store_ledger(store);
    assert_true(ledger_number(ledger, "least", 0) == INT64_MIN);
    assert_string_equal(ledger_text(ledger, "digits"), "007");
    assert_string_equal(ledger_text(ledger, "empty"), "");
    assert_string_equal(ledger_text(ledger, odd), odd);
    assert_null(ledger_find(ledger, "credits"));
    store_close(store);
}

TEST(every_commit_is_synced_on_a_thread_that_takes_no_signals)
{
    struct store *store = open_store(STATE_DIR);
    syncs_with_signals = 0;
    for (int i = 0; i < 5; i++) {
        syncs = 0;
        assert_int_equal(play(store, 1), RECEIPT_SAVED);
        assert_true(syncs > 0);
    }
    assert_int_equal(syncs_with_signals, 0);
    store_close(store);
}

TEST(a_second_writer_is_kept_out_and_a_reader_is_not)
{
    assert_false(store_is_in_use(STATE_DIR));
    assert_false(store_exists(STATE_DIR));
    assert_int_equal(saved_credits(), 0);
    assert_int_not_equal(access(STATE_DIR, F_OK), 0);

    struct store *store = open_store(STATE_DIR);
    play(store, 4);
    struct problems problems = {0};
    assert_null(store_open(STATE_DIR, &problems));
    assert_non_null(strstr(problems_first_error(&problems), "already running"));
    assert_int_equal(saved_credits(), 4);
    assert_true(store_is_in_use(STATE_DIR));
    store_close(store);
    assert_false(store_is_in_use(STATE_DIR));
}

TEST(a_watcher_and_a_restarting_daemon_never_trip_each_other)
{
    store_close(open_store(STATE_DIR));
    pid_t watcher = fork();
    if (watcher == 0) {
        alarm(120);
        for (int64_t seen = 0; seen < 100;) {
            store_is_in_use(STATE_DIR);
            int64_t credits = saved_credits();
            if (credits < seen)
                _exit(1);
            seen = credits;
        }
        _exit(0);
    }
    for (int i = 0; i < 100; i++) {
        struct store *store = open_store(STATE_DIR);
        assert_int_equal(play(store, 1), RECEIPT_SAVED);
        store_close(store);
    }
    int status = -1;
    waitpid(watcher, &status, 0);
    assert_int_equal(status, 0);
}

TEST(a_failed_write_changes_nothing_and_play_resumes_with_the_disk)
{
    const struct {
        int error;
        const char *fault;
    } failures[] = {
        {ENOSPC, "The disk is full"},
        {EDQUOT, "The disk is full"},
        {EROFS, "The disk is read-only"},
        {EIO, "The disk cannot be written to"},
    };
    struct store *store = open_store(STATE_DIR);
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        write_error = failures[i].error;
        enum receipt receipt = play(store, 100);
        write_error = 0;
        assert_int_equal(receipt, RECEIPT_FAILED);
        assert_string_equal(store_fault(store), failures[i].fault);
        assert_int_equal(ledger_number(store_ledger(store), "credits", 0), i);

        assert_int_equal(probe(store), RECEIPT_SAVED);
        assert_null(store_fault(store));
        assert_int_equal(play(store, 1), RECEIPT_SAVED);
    }
    store_close(store);
    assert_int_equal(saved_credits(), COUNT_OF(failures));
    assert_int_equal(run_sql("SELECT max(sequence) FROM history", false), COUNT_OF(failures));
}

static bool fail_a_sync(void)
{
    struct store *store = open_store(STATE_DIR);
    play(store, 1);
    sync_fails = true;
    return play(store, 100) == RECEIPT_FAILED;
}

static bool lose_the_disk_for_a_while(void)
{
    sync_failure_stops_writes = true;
    bool failed = fail_a_sync();
    sync_fails = false;
    syncs = 0;
    write_error = 0;
    alarm(60);
    while (syncs == 0)
        usleep(10000);
    return failed;
}

TEST(a_commit_whose_sync_failed_stays_dead_after_a_crash)
{
    run_and_die(fail_a_sync);
    assert_int_equal(saved_credits(), 1);
    run_and_die(lose_the_disk_for_a_while);
    assert_int_equal(saved_credits(), 2);
}

TEST(nothing_is_confirmed_into_a_deleted_file)
{
    const char *const files[] = {STATE_DB "-wal", STATE_DB};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct store *store = open_store(STATE_DIR);
        assert_int_equal(unlink(files[i]), 0);
        assert_int_equal(play(store, 1), RECEIPT_FAILED);
        assert_string_equal(store_fault(store), "The saved games have been removed");
        store_close(store);
    }
}

enum { OWNER = 61001, STRANGER = 61002 };

static bool become(uid_t user)
{
    return setgroups(0, NULL) == 0 && setgid(user) == 0 && setuid(user) == 0;
}

static bool play_as_root(void)
{
    umask(077);
    health_write(&(struct health){0}, STATE_DIR);
    return play(open_store(STATE_DIR), 1) == RECEIPT_SAVED;
}

static bool play_as_owner(void)
{
    return become(OWNER) && play(open_store(STATE_DIR), 1) == RECEIPT_SAVED;
}

static bool only_read_as_stranger(void)
{
    return become(STRANGER) && saved_credits() > 0 && !store_open(STATE_DIR, &(struct problems){0});
}

TEST(other_accounts_leave_nothing_that_the_owner_cannot_open)
{
    if (geteuid() != 0 || mkdir(STATE_DIR, 0) != 0 || chown(STATE_DIR, OWNER, OWNER) != 0) {
        print_message("skipped: only root can act as other accounts\n");
        skip();
    }
    chmod(STATE_DIR, 0777);
    run_and_die(play_as_root);
    run_and_die(only_read_as_stranger);
    run_and_die(play_as_owner);
    run_sql("SELECT * FROM seal", false); /* removes -wal and -shm */
    run_and_die(only_read_as_stranger);
    assert_int_equal(saved_credits(), 2);
    run_and_die(play_as_owner);
}

TEST(health_is_read_back_and_does_not_outlive_its_run)
{
    struct store *store = open_store(STATE_DIR);
    struct health health = {.parts[HEALTH_INPUT] = {true, "a \"board\"\n"}};
    struct health back;
    health_write(&health, STATE_DIR);
    assert_true(health_read(&back, STATE_DIR));
    assert_true(back.parts[HEALTH_INPUT].ok && !back.parts[HEALTH_DISPLAY].ok);
    assert_string_equal(back.parts[HEALTH_INPUT].text, "a \"board\"\n");

    /* As on a full disk, no new file can be made. */
    assert_int_equal(mkdir(STATE_DIR "/health.json.new", 0755), 0);
    health_write(&(struct health){0}, STATE_DIR);
    assert_true(health_read(&back, STATE_DIR));
    assert_false(back.parts[HEALTH_INPUT].ok);
    store_close(store);

    store = open_store(STATE_DIR);
    assert_false(health_read(&back, STATE_DIR));
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(changes_apply_in_order_and_show_only_when_dispatched),
        STORE_TEST(an_empty_change_leaves_the_disk_alone_and_a_probe_does_not),
        STORE_TEST(a_promised_text_runs_ahead_of_the_ledger_until_its_change_fails),
        STORE_TEST(a_play_keeps_its_player_wins_and_detail_whatever_their_length),
        STORE_TEST(closing_saves_what_is_pending_exactly),
        STORE_TEST(every_commit_is_synced_on_a_thread_that_takes_no_signals),
        STORE_TEST(a_second_writer_is_kept_out_and_a_reader_is_not),
        STORE_TEST(a_watcher_and_a_restarting_daemon_never_trip_each_other),
        STORE_TEST(a_failed_write_changes_nothing_and_play_resumes_with_the_disk),
        STORE_TEST(a_commit_whose_sync_failed_stays_dead_after_a_crash),
        STORE_TEST(nothing_is_confirmed_into_a_deleted_file),
        STORE_TEST(other_accounts_leave_nothing_that_the_owner_cannot_open),
        STORE_TEST(health_is_read_back_and_does_not_outlive_its_run),
    };
    return cmocka_run_group_tests(tests, intercept_writes, NULL);
}
