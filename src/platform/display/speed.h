#pragma once

#include <stdint.h>

/* How many bytes a second this machine copies. The first call measures it, with 32 MiB for a
 * moment.
 */
int64_t speed_of_copying(void);
