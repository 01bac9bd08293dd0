#pragma once

#include <sys/types.h>

/* A connection to the folder's daemon, on which a read gives up after a while; -1 if none listens.
 */
int health_connect(const char *dir, pid_t *daemon);
