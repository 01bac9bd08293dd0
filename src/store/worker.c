#include "worker.h"

#include <kioskade/base/memory.h>

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>

enum { SETTLE_INTERVAL_SECONDS = 1 };

struct worker {
    struct keeper *keeper;
    int fd;
    pthread_t thread;
    pthread_mutex_t mutex; /* guards what follows, and is never held across a write */
    pthread_cond_t changed;
    struct job_queue waiting, finished;
    size_t unfinished;
    struct store_warnings warnings;
    bool tending, stopping, has_news;
};

static void announce(struct worker *worker)
{
    if (!worker->has_news)
        eventfd_write(worker->fd, 1);
    worker->has_news = true;
}

static void finish(struct worker *worker, struct job *job)
{
    announce(worker);
    job_queue_push(&worker->finished, job);
    worker->unfinished--;
}

static void rest(struct worker *worker, bool settled)
{
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_sec += SETTLE_INTERVAL_SECONDS;
    int result = 0;
    while (!worker->waiting.first && !worker->stopping && result == 0)
        result = settled ? pthread_cond_wait(&worker->changed, &worker->mutex)
                         : pthread_cond_timedwait(&worker->changed, &worker->mutex, &deadline);
}

/* This follows the receipt, so that no play waits for its own backup. */
static void tend(struct worker *worker, bool has_saved)
{
    worker->tending = true;
    pthread_mutex_unlock(&worker->mutex);
    if (has_saved)
        keeper_tend(worker->keeper);
    struct store_warnings warnings = keeper_warnings(worker->keeper);
    pthread_mutex_lock(&worker->mutex);
    if (memcmp(&warnings, &worker->warnings, sizeof(warnings)) != 0)
        announce(worker);
    worker->warnings = warnings;
    worker->tending = false;
}

static void *work(void *argument)
{
    struct worker *worker = argument;
    bool settled = true;
    pthread_mutex_lock(&worker->mutex);
    for (;;) {
        rest(worker, settled);
        struct job *job = job_queue_pop(&worker->waiting);
        if (!job && worker->stopping)
            break;
        pthread_mutex_unlock(&worker->mutex);
        if (job) {
            keeper_do(worker->keeper, job);
            settled = job->outcome == RECEIPT_SAVED;
        } else {
            settled = keeper_settle(worker->keeper);
        }
        pthread_mutex_lock(&worker->mutex);
        if (job) {
            finish(worker, job);
            tend(worker, settled);
            pthread_cond_broadcast(&worker->changed);
        }
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

/* The thread blocks every signal from birth, so that they all reach the event loop. */
static int start_thread(struct worker *worker)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&worker->thread, NULL, work, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

static void release(struct worker *worker)
{
    for (struct job *job; (job = job_queue_pop(&worker->finished));)
        job_free(job);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    close(worker->fd);
    free(worker);
}

struct worker *worker_start(struct keeper *keeper)
{
    int fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (fd < 0)
        return NULL;
    struct worker *worker = memory_zeroed(1, sizeof(*worker));
    worker->keeper = keeper;
    worker->fd = fd;
    if (keeper)
        worker->warnings = keeper_warnings(keeper);
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&worker->changed, &monotonic);
    pthread_condattr_destroy(&monotonic);

    int error = keeper ? start_thread(worker) : 0;
    if (error == 0)
        return worker;
    release(worker);
    errno = error;
    return NULL;
}

void worker_stop(struct worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    if (worker->keeper)
        pthread_join(worker->thread, NULL);
    release(worker);
}

void worker_give(struct worker *worker, struct job *job)
{
    pthread_mutex_lock(&worker->mutex);
    worker->unfinished++;
    if (worker->keeper) {
        job_queue_push(&worker->waiting, job);
        pthread_cond_broadcast(&worker->changed);
    } else {
        job->outcome = RECEIPT_SAVED;
        finish(worker, job);
    }
    pthread_mutex_unlock(&worker->mutex);
}

int worker_fd(const struct worker *worker)
{
    return worker->fd;
}

bool worker_collect(struct worker *worker, struct job_queue *finished)
{
    pthread_mutex_lock(&worker->mutex);
    bool had_news = worker->has_news;
    *finished = worker->finished;
    worker->finished = (struct job_queue){0};
    worker->has_news = false;
    if (had_news)
        eventfd_read(worker->fd, &(eventfd_t){0});
    pthread_mutex_unlock(&worker->mutex);
    return had_news;
}

struct store_warnings worker_warnings(struct worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    struct store_warnings warnings = worker->warnings;
    pthread_mutex_unlock(&worker->mutex);
    return warnings;
}

void worker_wait(struct worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    while (worker->unfinished > 0 || worker->tending)
        pthread_cond_wait(&worker->changed, &worker->mutex);
    pthread_mutex_unlock(&worker->mutex);
}
