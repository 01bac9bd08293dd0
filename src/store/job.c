#include "job.h"

#include <stdlib.h>

void job_queue_push(struct job_queue *queue, struct job *job)
{
    job->next = NULL;
    if (queue->first)
        queue->last->next = job;
    else
        queue->first = job;
    queue->last = job;
}

struct job *job_queue_pop(struct job_queue *queue)
{
    struct job *job = queue->first;
    if (job)
        queue->first = job->next;
    return job;
}

void saved_clear(struct saved *saved)
{
    ledger_clear(&saved->ledger);
    history_clear(&saved->history);
    free(saved->private_text);
    saved->private_text = NULL;
}

void job_free(struct job *job)
{
    change_clear(&job->change);
    saved_clear(&job->found);
    free(job->file_name);
    free(job->file_bytes);
    free(job);
}
