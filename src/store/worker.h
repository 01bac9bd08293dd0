#pragma once

#include "keeper.h"

/* Commits jobs in order on a thread of its own. With no keeper there is no thread, and every
 * job is finished as soon as it is given. */
struct worker;

/* The keeper is the worker's alone until it stops. NULL, with errno set, on failure. */
struct worker *worker_start(struct keeper *keeper);

/* Commits what is waiting, and frees every job that was not collected. */
void worker_stop(struct worker *worker);

void worker_give(struct worker *worker, struct job *job);

/* Readable while there is news: finished jobs, or other warnings than before. */
int worker_fd(const struct worker *worker);
/* True if there was news. */
bool worker_collect(struct worker *worker, struct job_queue *finished);
struct store_warnings worker_warnings(struct worker *worker);

/* Returns once every job given is finished, with any backup that followed it. */
void worker_wait(struct worker *worker);
