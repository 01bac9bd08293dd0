#pragma once

#include <kioskade/store/store.h>

/* What a state holds when it is opened. Zeroed, it is empty. */
struct saved {
    struct ledger ledger;
    struct history history;
    char *private_text;
};

void saved_clear(struct saved *saved);

enum job_kind {
    JOB_COMMIT,
    JOB_PROBE, /* tries the disk; if blind, by opening the state, and brings back what that holds */
    JOB_FILE,
};

/* Something for the disk to do, on its way there and back. */
struct job {
    struct job *next;  /* in whichever queue it is in */
    struct job *later; /* the store's own: the next that it was given */
    enum job_kind kind;
    struct change change; /* only read, so both threads may */
    char *file_name, *file_bytes;
    size_t file_size;
    enum receipt *receipt; /* the caller's, touched only on the caller's thread */
    enum receipt outcome;
    const char *fault;
    bool is_blind; /* made without sight of the saved ledger, so it must fail */
    bool has_opened;
    struct saved found;
};

/* First in, first out. Zeroed, it is empty. */
struct job_queue {
    struct job *first, *last;
};

void job_queue_push(struct job_queue *queue, struct job *job);
struct job *job_queue_pop(struct job_queue *queue); /* NULL if it is empty */
void job_free(struct job *job);
