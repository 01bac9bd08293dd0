#include <kioskade/store/store.h>

#include "folder.h"
#include "inspect.h"
#include "worker.h"

#include <kioskade/base/memory.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { READ_ATTEMPTS = 3, READ_PAUSE_MICROSECONDS = 20000 };

struct store {
    struct keeper *keeper; /* NULL for a store in memory */
    struct worker *worker;
    struct ledger ledger;
    const char *fault;
    bool is_waiting, can_resume;
    struct saved found;                     /* what it can resume with */
    struct play recent[STORE_RECENT_PLAYS]; /* a ring */
    uint64_t plays_seen;
};

static struct play *remember(struct store *store, const struct play *play)
{
    struct play *place = &store->recent[store->plays_seen++ % STORE_RECENT_PLAYS];
    *place = *play;
    return place;
}

const struct play *store_recent_play(const struct store *store, size_t age)
{
    if (age >= STORE_RECENT_PLAYS || age >= store->plays_seen)
        return NULL;
    return &store->recent[(store->plays_seen - 1 - age) % STORE_RECENT_PLAYS];
}

static void remember_new(struct store *store, const struct play *play)
{
    const struct play *latest = store_recent_play(store, 0);
    int64_t sequence = latest ? latest->sequence + 1 : 1;
    struct play *added = remember(store, play);
    added->sequence = sequence;
    added->time = time(NULL);
}

static void take_up_found(struct store *store)
{
    store->ledger = store->found.ledger;
    for (size_t i = 0; i < store->found.history.count; i++)
        remember(store, &store->found.history.plays[i]);
    free(store->found.history.plays);
    store->found = (struct saved){0};
}

static struct store *start(const char *dir, bool may_wait, struct problems *problems)
{
    struct store *store = memory_zeroed(1, sizeof(*store));
    if (dir) {
        store->keeper = keeper_new(dir);
        struct problems found = {0};
        struct opening opening = keeper_open(store->keeper, &store->found, &found);
        if (!opening.is_open && (!may_wait || opening.is_refusal)) {
            problems_error(problems, NULL, 0, "%s", problems_first_error(&found));
            store_close(store);
            return NULL;
        }
        problems_log(&found);
        take_up_found(store);
        store->is_waiting = !opening.is_open;
        store->fault = opening.fault;
    }
    store->worker = worker_start(store->keeper);
    if (!store->worker) {
        problems_error(problems, dir, 0, "cannot start saving (%s); raise the process's limits",
                       strerror(errno));
        store_close(store);
        return NULL;
    }
    return store;
}

struct store *store_open(const char *dir, struct problems *problems)
{
    return start(dir, false, problems);
}

struct store *store_open_or_wait(const char *dir, struct problems *problems)
{
    struct store *store = start(dir, true, problems);
    /* A disk that will take no play should say so before somebody tries one. */
    if (store && !store->is_waiting)
        store_submit(store, &(struct change){0}, NULL);
    return store;
}

bool store_is_waiting(const struct store *store)
{
    return store->is_waiting;
}

bool store_can_resume(const struct store *store)
{
    return store->can_resume;
}

void store_resume(struct store *store)
{
    take_up_found(store);
    store->is_waiting = store->can_resume = false;
    store->fault = NULL;
    store_submit(store, &(struct change){0}, NULL);
}

bool store_backup_has_failed(const struct store *store)
{
    return store->keeper && keeper_backup_has_failed(store->keeper);
}

void store_close(struct store *store)
{
    if (!store)
        return;
    if (store->worker)
        worker_stop(store->worker);
    if (store->keeper)
        keeper_free(store->keeper);
    saved_clear(&store->found);
    ledger_clear(&store->ledger);
    free(store);
}

const struct ledger *store_ledger(const struct store *store)
{
    return &store->ledger;
}

void store_submit(struct store *store, struct change *change, enum receipt *receipt)
{
    struct job *job = memory_zeroed(1, sizeof(*job));
    job->change = *change;
    job->receipt = receipt;
    job->is_blind = store->is_waiting;
    *change = (struct change){0};
    if (receipt)
        *receipt = RECEIPT_PENDING;
    worker_give(store->worker, job);
}

int store_fd(const struct store *store)
{
    return worker_fd(store->worker);
}

bool store_dispatch(struct store *store)
{
    struct job_queue finished = worker_collect(store->worker);
    bool any = finished.first != NULL;
    for (struct job *job; (job = job_queue_pop(&finished));) {
        bool saved = job->outcome == RECEIPT_SAVED && change_apply(&job->change, &store->ledger);
        if (saved && job->change.has_play)
            remember_new(store, &job->change.play);
        /* A refused change never reached the disk, and tells nothing about it. */
        if (saved || job->fault)
            store->fault = job->fault;
        if (job->has_opened) {
            store->found = job->found;
            job->found = (struct saved){0};
            store->can_resume = true;
        }
        if (job->receipt)
            *job->receipt = saved ? RECEIPT_SAVED : RECEIPT_FAILED;
        job_free(job);
    }
    return any;
}

bool store_drain(struct store *store)
{
    worker_wait(store->worker);
    return store_dispatch(store);
}

const char *store_fault(const struct store *store)
{
    return store->fault;
}

bool store_exists(const char *dir)
{
    return inspect_finds_state(dir);
}

static bool read_state(const char *dir, struct ledger *ledger, struct history *history,
                       struct problems *problems)
{
    if (!store_exists(dir))
        return true;
    /* A daemon that starts or stops meanwhile can spoil one look. */
    struct seal seal;
    for (int attempt = 1; attempt < READ_ATTEMPTS; attempt++) {
        if (inspect_with_history(dir, ledger, &seal, history, &(struct problems){0}) ==
            VERDICT_SOUND)
            return true;
        usleep(READ_PAUSE_MICROSECONDS);
    }
    return inspect_with_history(dir, ledger, &seal, history, problems) == VERDICT_SOUND;
}

bool store_read(const char *dir, struct ledger *ledger, struct problems *problems)
{
    ledger_clear(ledger);
    return read_state(dir, ledger, NULL, problems);
}

bool store_read_history(const char *dir, struct history *history, struct problems *problems)
{
    struct ledger ledger = {0};
    bool is_read = read_state(dir, &ledger, history, problems);
    ledger_clear(&ledger);
    return is_read;
}

bool store_is_in_use(const char *dir)
{
    return folder_is_claimed(dir);
}
