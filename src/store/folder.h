#pragma once

#include <kioskade/base/problems.h>

#include <limits.h>

#define STATE_FILE "state.db"
#define TALLY_FILE STATE_FILE "-tally"
#define NOTICE_FILE "notice.txt"
#define PRIVATE_FILE "private.txt"
#define HEALTH_FILE "health.json"

/* The state folder: who may write in it, and whose its files are. */

struct path {
    char text[PATH_MAX];
};

struct path folder_path(const char *dir, const char *name);

/* Creates the folder if need be and becomes its only writer, for as long as the returned
 * descriptor is open. -1, with the reason in problems and errno, on failure. */
int folder_claim(const char *dir, struct problems *problems);

/* Whether the path still leads to the claimed folder. */
bool folder_is_at(int claim, const char *dir);

/* Only looks, so it cannot get in the way of a claim. */
bool folder_is_claimed(const char *dir);

enum durability { WRITE_CACHED, WRITE_SYNCED };

/* Makes the folder's names durable. False with errno set. */
bool folder_sync(const char *dir);

/* Writes a new file and closes it, giving it to the owner of dir unless that is NULL. False with
 * errno set. */
bool folder_fill(int fd, const char *dir, const void *bytes, size_t size,
                 enum durability durability);

/* Puts a whole file in place at once, owned by the folder's owner. False with errno set. */
bool folder_put(const char *dir, const char *name, const void *bytes, size_t size,
                enum durability durability);

/* The same, synced, and for its owner alone. */
bool folder_put_secret(const char *dir, const char *name, const void *bytes, size_t size);
