#include <kioskade/store/store.h>

#include "folder.h"
#include "worker.h"

#include <kioskade/base/memory.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct store {
    struct keeper *keeper; /* NULL for a store in memory */
    struct worker *worker;
    struct ledger ledger;
    const char *fault;
    struct store_warnings warnings;
    bool is_waiting, can_resume;
    struct saved found; /* what it can resume with */
    struct history recent;
    char *private_text;
    struct job *oldest, *newest; /* of those not yet settled */
    uint64_t settled;
    struct rider rider;
    bool is_held;
    struct job_queue held;
};

const struct play *store_recent_play(const struct store *store, size_t age)
{
    return age < store->recent.count ? store->recent.plays[store->recent.count - 1 - age] : NULL;
}

static void remember(struct store *store, const struct play *play)
{
    const struct play *latest = store_recent_play(store, 0);
    history_add(&store->recent, play)->sequence = latest ? latest->sequence + 1 : 1;
    if (store->recent.count > STORE_RECENT_PLAYS)
        history_drop_oldest(&store->recent);
}

static void take_up_found(struct store *store)
{
    store->ledger = store->found.ledger;
    store->recent = store->found.history;
    free(store->private_text);
    store->private_text = store->found.private_text;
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
    store->warnings = worker_warnings(store->worker);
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
        store_probe(store, NULL);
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
    store_probe(store, NULL);
}

const struct store_warnings *store_warnings(const struct store *store)
{
    return &store->warnings;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    store_hold(store, false);
    if (store->worker)
        worker_stop(store->worker);
    if (store->keeper)
        keeper_free(store->keeper);
    saved_clear(&store->found);
    ledger_clear(&store->ledger);
    history_clear(&store->recent);
    free(store->private_text);
    free(store);
}

const struct ledger *store_ledger(const struct store *store)
{
    return &store->ledger;
}

const char *store_promised_text(const struct store *store, const char *key)
{
    const char *text = ledger_text(&store->ledger, key);
    for (const struct job *job = store->oldest; job; job = job->later) {
        const struct edit *edit = change_find(&job->change, key);
        text = edit ? edit->entry.text : text;
    }
    return text;
}

static void give(struct store *store, struct job order)
{
    struct job *job = memory_zeroed(1, sizeof(*job));
    *job = order;
    job->is_blind = store->is_waiting;
    if (job->receipt)
        *job->receipt = RECEIPT_PENDING;
    *(store->oldest ? &store->newest->later : &store->oldest) = job;
    store->newest = job;
    if (store->is_held)
        job_queue_push(&store->held, job);
    else
        worker_give(store->worker, job);
}

void store_set_rider(struct store *store, struct rider rider)
{
    store->rider = rider;
}

void store_submit(struct store *store, struct change *change, enum receipt *receipt)
{
    if (!change_is_empty(change) && store->rider.add)
        store->rider.add(store->rider.context, change);
    if (!change_is_empty(change))
        give(store, (struct job){.kind = JOB_COMMIT, .change = *change, .receipt = receipt});
    else if (receipt)
        *receipt = RECEIPT_SAVED;
    *change = (struct change){0};
}

void store_probe(struct store *store, enum receipt *receipt)
{
    give(store, (struct job){.kind = JOB_PROBE, .receipt = receipt});
}

void store_keep_file(struct store *store, const char *name, const void *bytes, size_t size)
{
    give(store, (struct job){.kind = JOB_FILE,
                             .file_name = memory_copy_text(name),
                             .file_bytes = memcpy(memory_zeroed(size, 1), bytes, size),
                             .file_size = size});
}

const char *store_private_text(const struct store *store)
{
    return store->private_text ? store->private_text : "";
}

void store_keep_private(struct store *store, const char *text)
{
    /* What the file holds is not known yet. */
    if (store->is_waiting || strcmp(text, store_private_text(store)) == 0)
        return;
    free(store->private_text);
    store->private_text = memory_copy_text(text);
    store_keep_file(store, PRIVATE_FILE, text, strlen(text));
}

bool store_is_idle(const struct store *store)
{
    return !store->oldest;
}

uint64_t store_progress(const struct store *store)
{
    return store->settled;
}

void store_hold(struct store *store, bool is_held)
{
    store->is_held = is_held;
    for (struct job *job; !is_held && (job = job_queue_pop(&store->held));)
        worker_give(store->worker, job);
}

int store_fd(const struct store *store)
{
    return worker_fd(store->worker);
}

bool store_dispatch(struct store *store)
{
    struct job_queue finished;
    bool any = worker_collect(store->worker, &finished);
    if (any)
        store->warnings = worker_warnings(store->worker);
    for (struct job *job; (job = job_queue_pop(&finished));) {
        bool saved = job->outcome == RECEIPT_SAVED && change_apply(&job->change, &store->ledger);
        if (saved && job->change.play)
            remember(store, job->change.play);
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
        store->oldest = job->later;
        store->settled++;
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
