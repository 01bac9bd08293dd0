#pragma once

#include <kioskade/base/errand.h>

#include <sys/types.h>

/* Only the errand's own processes see it, so it is unmounted however they end. */
#define STICK_FOLDER "/tmp/stick"

struct stick {
    char node[256], sys_path[512], type[16];
    int lock;
};

/* Finds the one USB stick and mounts it for that account. Needs root. Unless this gives
 * OUTCOME_DONE, nothing is mounted. */
enum errand_outcome stick_mount(struct stick *stick, bool to_write, uid_t user, gid_t group,
                                struct problems *problems);

/* Takes the outcome of the work on it, and gives the true one. */
enum errand_outcome stick_unmount(struct stick *stick, enum errand_outcome outcome);

/* What an errno from the stick means. */
enum errand_outcome stick_outcome_of(int cause);
