#pragma once

#include <kioskade/config/class_list.h>
#include <kioskade/kit/host.h>

/* The ledger and the history know a pupil only by a random key. The private text says whose each
 * key is: a line of JSON for each pupil who has played. */

enum { PUPIL_KEY_SIZE = 12 };

/* Whoever plays with no name. */
#define GUEST_KEY "guest"

struct pupil {
    struct pupil_name name;
    char shown[2 * PUPIL_NAME_SIZE + 1]; /* the first name, and as little more as tells it apart */
    char folded[2 * PUPIL_NAME_SIZE];    /* the whole name, for sorting and matching */
    char key[PUPIL_KEY_SIZE];            /* empty until they play */
};

/* Those on the list, in alphabetical order; then those who have played and are on it no more.
 * Zeroed, it is empty. */
struct roll {
    size_t listed, count;
    struct pupil *pupils;
};

/* The list may be NULL. Clear the result. */
struct roll roll_call(const struct class_list *list, const char *private_text,
                      const struct ledger *ledger);
/* The same for a game's own class. It saves any name that the list has changed. */
struct roll roll_open(struct host *host);
/* Whether the private text has any pupil in it. */
bool roll_is_kept(const char *private_text);
void roll_clear(struct roll *roll);

/* NULL if nobody has that key. */
const struct pupil *roll_find(const struct roll *roll, const char *key);
bool pupil_has_played(const struct pupil *pupil, const struct ledger *ledger);

/* Gives the pupil a key, if they have none, before anything is saved under it. */
void roll_enter(struct roll *roll, size_t index, struct host *host);
/* Drops the name at once, and adds the rest to the change. With a NULL key, everyone's. */
void roll_forget(struct host *host, const char *key, struct change *change);
