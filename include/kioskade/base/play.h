#pragma once

#include <stddef.h>
#include <stdint.h>

/* One row of history. A text that is NULL is kept as an empty one. */
struct play {
    int64_t sequence; /* given by the store; the only order there is, as clocks jump */
    int64_t time;     /* Unix seconds, given by the cabinet */
    const char *game; /* its ID */
    const char *kind; /* in the game's own word */
    int64_t stake, payout, balance;
    const char *outcome; /* what came up, or what was asked */
    const char *answer;  /* for a game that asks questions, with the next two */
    int64_t misses, duration_ms;
    const char *player; /* a key that stands for one, never a name: any account may read this */
    const char *wins;   /* a JSON array of {name, pays} */
    const char *detail; /* a JSON object that only the game reads */
};

/* The copy and its texts are one block, for free(). */
struct play *play_copy(const struct play *play);

/* Plays, oldest first. Zeroed, it is empty. */
struct history {
    struct play **plays;
    size_t count;
};

/* Adds a copy, and returns it. */
struct play *history_add(struct history *history, const struct play *play);
void history_drop_oldest(struct history *history);
void history_clear(struct history *history);
