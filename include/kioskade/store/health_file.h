#pragma once

#include <kioskade/base/health.h>

/* The daemon keeps its health in DIR/health.json for `kioskade status`. Writing is best effort. */
void health_write(const struct health *health, const char *dir);
bool health_read(struct health *health, const char *dir);
