#pragma once

#include "draft.h"

/* The sections that belong to no game. */
extern const struct section display_section, input_section, sound_section, sounds_section,
    cabinet_section, coins_section, attract_section, access_section, schedule_section,
    scores_section, service_section;

/* These have a key for each action, which the schema makes from their one. Its field is that of
 * ACTION_NONE. */
extern const struct section buttons_section, labels_section, lamps_section, player2_section;
