#pragma once

#include <kioskade/base/play.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Everything the cabinet remembers is a ledger of named numbers and texts, and a history of plays.
 * It is altered only by a change, which is applied whole or not at all.
 *
 *   game.ID.FIELD    a game's own state; its ID has no dot
 *   meter.ID.NAME    a lifetime count
 *   mark.ID.NAME     what that meter read when the period was last reset
 *   pupil.KEY.PART   a pupil's progress; see kit/progress.h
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

/* Steps through the IDs that have keys in a group, in the ledger's order. Start with `id` empty. */
bool ledger_next_id(const struct ledger *ledger, const char *group, char id[LEDGER_KEY_SIZE]);

enum edit_kind { EDIT_SET, EDIT_ADD, EDIT_REMOVE };

struct edit {
    enum edit_kind kind;
    struct ledger_entry entry;
};

/* Zeroed, it is empty. A key appears in at most one edit. */
struct change {
    struct edit *edits;
    size_t count;
    struct play *play; /* to append to the history, if any */
    /* A GLOB for players whose plays become nobody's. No older automatic backup is then kept. */
    char forgotten[16];
};

void change_clear(struct change *change);
void change_set_number(struct change *change, const char *key, int64_t number);
void change_set_text(struct change *change, const char *key, const char *text);
void change_remove(struct change *change, const char *key);
/* Removes every key of the ledger that starts so. */
void change_remove_all(struct change *change, const struct ledger *ledger, const char *prefix);

/* Adds to whatever the number is when the change is applied, stopping at INT64_MAX. A sum below
 * zero refuses the whole change, so a credit cannot be spent twice. */
void change_add(struct change *change, const char *key, int64_t amount);

void change_record(struct change *change, const struct play *play);
bool change_is_empty(const struct change *change);
/* NULL if the change leaves the key alone. */
const struct edit *change_find(const struct change *change, const char *key);

/* The number that an edit leaves under its key; false if it would be refused. */
bool edit_result(const struct edit *edit, const struct ledger *ledger, int64_t *number);

/* False, with the ledger untouched, if the change is refused. */
bool change_apply(const struct change *change, struct ledger *ledger);

/* How a submitted change has fared. */
enum receipt { RECEIPT_NONE, RECEIPT_PENDING, RECEIPT_SAVED, RECEIPT_FAILED };
