#include <kioskade/store.h>

#include "folder.h"
#include "inspect.h"
#include "worker.h"

#include <kioskade/memory.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { READ_ATTEMPTS = 3, READ_PAUSE_MICROSECONDS = 20000 };

struct store {
    struct database *database; /* NULL for a store in memory */
    struct worker *worker;
    struct ledger ledger;
    const char *fault;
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

struct store *store_open(const char *dir, struct problems *problems)
{
    struct store *store = memory_zeroed(1, sizeof(*store));
    if (dir) {
        struct history history = {0};
        store->database = database_open(dir, &store->ledger, &history, problems);
        for (size_t i = 0; i < history.count; i++)
            remember(store, &history.plays[i]);
        free(history.plays);
        if (!store->database) {
            store_close(store);
            return NULL;
        }
        /* An earlier run's health must not pass for this one's. */
        unlink(folder_path(dir, HEALTH_FILE).text);
    }
    store->worker = worker_start(store->database);
    if (!store->worker) {
        problems_error(problems, dir, 0, "cannot start saving (%s); raise the process's limits",
                       strerror(errno));
        store_close(store);
        return NULL;
    }
    return store;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    if (store->worker)
        worker_stop(store->worker);
    if (store->database)
        database_close(store->database);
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
        if (inspect_with_history(dir, ledger, &seal, history, &(struct problems){0}))
            return true;
        usleep(READ_PAUSE_MICROSECONDS);
    }
    return inspect_with_history(dir, ledger, &seal, history, problems);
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
