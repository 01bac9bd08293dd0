#pragma once

#include "output.h"

/* Lights the best screen that the settings allow. NULL, with the reasons in `why`, if none. */
struct output *probe_outputs(const struct display_settings *settings, char *why, size_t why_size);
