#pragma once

#include <kioskade/ledger.h>

/* A submitted change on its way to the disk and back. */
struct job {
    struct job *next;
    struct change change;
    enum receipt *receipt; /* the caller's, touched only on the caller's thread */
    enum receipt outcome;
    const char *fault;
};

/* First in, first out. Zeroed, it is empty. */
struct job_queue {
    struct job *first, *last;
};

void job_queue_push(struct job_queue *queue, struct job *job);
struct job *job_queue_pop(struct job_queue *queue); /* NULL if it is empty */
void job_free(struct job *job);
