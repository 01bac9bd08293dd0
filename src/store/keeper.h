#pragma once

#include "job.h"

#include <kioskade/base/problems.h>

/* Looks after the state folder: claims it, gets its database open, by way of a backup if need be,
 * and makes those backups. Its calls block, and belong to one thread at a time. */
struct keeper;

struct keeper *keeper_new(const char *dir);

/* Makes the backup of a clean stop. */
void keeper_free(struct keeper *keeper);

struct opening {
    bool is_open;
    const char *fault; /* static, in a player's words */
    bool is_refusal;   /* the folder is not this program's to use, so waiting would not help */
};

/* Fills the empty `saved`, or gives the reason in problems. After a failure it may be tried anew.
 */
struct opening keeper_open(struct keeper *keeper, struct saved *saved, struct problems *problems);

/* Sets the job's outcome. */
void keeper_do(struct keeper *keeper, struct job *job);

/* As database_settle. */
bool keeper_settle(struct keeper *keeper);

/* Call it after a commit: it makes a backup if one is due. */
void keeper_tend(struct keeper *keeper);

struct store_warnings keeper_warnings(const struct keeper *keeper);
