#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Everything the cabinet remembers is a ledger of named numbers and texts, and a history of plays.
 * It is altered only by a change, which is applied whole or not at all.
 *
 *   game.ID.FIELD    a game's own state; ID is "shapes" and so on, and has no dot
 *   meter.ID.NAME    lifetime counts: plays, wagered, won, granted, discarded, games
 *   mark.ID.NAME     what that meter read when the period was last reset
 */

enum { LEDGER_KEY_SIZE = 128 };

struct ledger_entry {
    char *key;
    char *text; /* NULL if the entry is a number */
    int64_t number;
};

/* Zeroed, it is empty. Entries are in strcmp order of their keys. */
struct ledger {
    struct ledger_entry *entries;
    size_t count;
};

void ledger_clear(struct ledger *ledger);
const struct ledger_entry *ledger_find(const struct ledger *ledger, const char *key);
int64_t ledger_number(const struct ledger *ledger, const char *key, int64_t fallback);

/* NULL if there is none. Valid until the ledger next changes. */
const char *ledger_text(const struct ledger *ledger, const char *key);

void ledger_put(struct ledger *ledger, const char *key, const char *text, int64_t number);
void ledger_remove(struct ledger *ledger, const char *key);

struct ledger_key {
    char text[LEDGER_KEY_SIZE];
};

/* "group.id.field" */
struct ledger_key ledger_key(const char *group, const char *id, const char *field);

/* Whether the key is "group.ID.field", for some ID. */
bool ledger_key_id(const char *key, const char *group, const char *field, char id[LEDGER_KEY_SIZE]);

/* One row of history. */
struct play {
    int64_t sequence; /* given by the store; the only order there is, as clocks jump */
    int64_t time;     /* Unix seconds, given by the store */
    char game[64];
    char kind[16]; /* "spin", "new-game" and so on */
    int64_t stake, payout, balance;
    char outcome[256]; /* what came up, or what was asked */
    char answer[96];   /* for a game that asks questions, with the next two */
    int64_t misses, duration_ms;
};

enum edit_kind { EDIT_SET, EDIT_ADD, EDIT_REMOVE };

struct edit {
    enum edit_kind kind;
    struct ledger_entry entry;
};

/* Zeroed, it is empty. A key appears in at most one edit. */
struct change {
    struct edit *edits;
    size_t count;
    bool has_play;
    struct play play;
};

void change_clear(struct change *change);
void change_set_number(struct change *change, const char *key, int64_t number);
void change_set_text(struct change *change, const char *key, const char *text);
void change_remove(struct change *change, const char *key);

/* Adds to whatever the number is when the change is applied, stopping at INT64_MAX. A sum below
 * zero refuses the whole change, so a credit cannot be spent twice. */
void change_add(struct change *change, const char *key, int64_t amount);

/* The play to append to the history, for the caller to fill in. */
struct play *change_record(struct change *change, const char *game, const char *kind);

/* The number that an edit leaves under its key; false if it would be refused. */
bool edit_result(const struct edit *edit, const struct ledger *ledger, int64_t *number);

/* False, with the ledger untouched, if the change is refused. */
bool change_apply(const struct change *change, struct ledger *ledger);

/* How a submitted change has fared. */
enum receipt { RECEIPT_NONE, RECEIPT_PENDING, RECEIPT_SAVED, RECEIPT_FAILED };
