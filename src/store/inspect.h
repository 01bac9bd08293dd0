#pragma once

#include "format.h"
#include "image.h"

#include <kioskade/store/store.h>

/* False only when it is certain that nothing was ever saved here. */
bool inspect_finds_state(const char *dir);

enum verdict { VERDICT_SOUND, VERDICT_NEWER, VERDICT_DAMAGED, VERDICT_UNREADABLE };

/* How much of an error from here says what was found, before it turns to advice. */
int inspect_finding_length(const char *error);

/* Checks a state or a backup whole, and copies just what was checked into the empty image, if one
 * is given. The use only chooses the advice in an error. */
enum verdict inspect_file(const char *file, enum image_use use, struct image *image,
                          struct problems *problems);

/* Checks a backup whole, and reads it into a ledger, a history and an image that are all empty. */
bool inspect_backup(const char *file, struct ledger *ledger, struct history *history,
                    struct image *image, struct problems *problems);

/* Checks a file that was just written. False with errno set. */
bool inspect_reads_back(const char *file);

/* Checks the whole state file and reads it into an empty ledger, and so many of its newest plays
 * into an empty history, without writing a byte or creating a file. On failure they stay empty. */
enum verdict inspect_with_history(const char *dir, struct ledger *ledger, struct seal *seal,
                                  struct history *history, size_t newest,
                                  struct problems *problems);
