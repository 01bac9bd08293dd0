#pragma once

#include "art.h"
#include "model.h"

/* What the tutorial and the stage cards show, made by the settings in force. */

enum { TUTORIAL_STEPS = 3 };

struct tutorial {
    struct tutorial_step {
        struct grid grid; /* 3 by 3 */
        struct run run;   /* across, then down, then backwards */
    } steps[TUTORIAL_STEPS];
};

struct tutorial tutorial_make(const struct crosssum_settings *settings);

struct stage_card {
    const char *title;  /* for tr */
    struct math sample; /* may be empty */
};

struct stage_card stage_card_make(const struct crosssum *game, const struct crosssum_world *world);
