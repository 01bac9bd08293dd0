#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* Does the work in a child process, which if it has root first gives that up for the account. What
 * it leaves in the data is copied back. False if it did not come to its end. */
bool account_run(uid_t user, gid_t group, void (*work)(void *data), void *data, size_t size);
