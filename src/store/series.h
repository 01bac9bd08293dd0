#pragma once

#include "folder.h"

/* Files named STEM-N.db, each perhaps with a -wal beside it. The number gives their order, since
 * clocks jump. */

#define AUTOMATIC_SERIES "automatic"
#define DAMAGED_SERIES "damaged"
#define SERIES_END INT64_MAX

struct series_name {
    char text[64];
};

struct series_name series_name(const char *stem, int64_t number);

/* The highest number below the limit; 0 if there is none. */
int64_t series_before(const char *dir, const char *stem, int64_t limit);

/* Removes all but the newest few. */
void series_prune(const char *dir, const char *stem, int32_t kept);
