#pragma once

#include <kioskade/base/errand.h>

/* These need root. Each gives the cause of OUTCOME_FAILED in problems. */

/* The hardware clock too, if there is one. */
enum errand_outcome system_set_clock(int64_t unix_seconds, struct problems *problems);

enum errand_outcome system_run(const char *command, struct problems *problems);
