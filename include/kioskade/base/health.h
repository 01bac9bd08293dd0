#pragma once

#include <stdbool.h>

enum health_part {
    HEALTH_DISPLAY,
    HEALTH_INPUT,
    HEALTH_SWITCHES,
    HEALTH_STATE,
    HEALTH_CONFIG,
    HEALTH_SOUND,
    HEALTH_LAMPS,
    HEALTH_FILES,
    HEALTH_CLOCK,
    HEALTH_PART_COUNT
};

/* How each part of a running cabinet is doing, in an operator's words. */
struct health {
    struct health_report {
        bool ok;
        char text[800];
    } parts[HEALTH_PART_COUNT];
    bool awaits_verdict; /* a reload has begun, and HEALTH_CONFIG is still of the one before */
};

/* "display" */
const char *health_part_name(enum health_part part);
/* "Display", in the language on screen. */
const char *health_part_title(enum health_part part);
