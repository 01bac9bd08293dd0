#pragma once

#include "route.h"

/* The atomic halves of route_set_mode and route_flip. */
int atomic_set_mode(const struct route *route, const drmModeModeInfo *mode, uint32_t buffer);
int atomic_flip(const struct route *route, uint32_t buffer, const struct damage *damage);
