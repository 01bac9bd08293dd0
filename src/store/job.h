#pragma once

#include <kioskade/store/store.h>

/* What a state holds when it is opened. Zeroed, it is empty. */
struct saved {
    struct ledger ledger;
    struct history history;
};

void saved_clear(struct saved *saved);

/* A submitted change on its way to the disk and back. */
struct job {
    struct job *next;
    struct change change;
    enum receipt *receipt; /* the caller's, touched only on the caller's thread */
    enum receipt outcome;
    const char *fault;

    /* Made without sight of the saved ledger, so it must fail. If empty, it tries to open the
     * state, and brings back what it holds. */
    bool is_blind, has_opened;
    struct saved found;
};

/* First in, first out. Zeroed, it is empty. */
struct job_queue {
    struct job *first, *last;
};

void job_queue_push(struct job_queue *queue, struct job *job);
struct job *job_queue_pop(struct job_queue *queue); /* NULL if it is empty */
void job_free(struct job *job);
