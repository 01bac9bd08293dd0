#pragma once

#include "output.h"

struct probe_terms {
    const struct display_settings *settings;
    bool lid_is_shut;
    const struct card *held; /* used in place of opening that card again; may be closed */
};

/* Lights the best screen that the settings allow, or says why there is none. */
struct output *probe_outputs(const struct probe_terms *terms, char *why, size_t why_size);

/* Stands for the screen that probe_outputs would try first. It changes nothing. */
uint64_t probe_first_choice(const struct probe_terms *terms);

/* The lower, the sooner a connector is tried. Of equals, the first listed wins. */
int32_t probe_rank(const drmModeConnector *connector, bool lid_is_shut);
