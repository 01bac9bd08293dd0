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
    HEALTH_PART_COUNT
};

/* How each part of a running cabinet is doing, in an operator's words. */
struct health {
    struct health_report {
        bool ok;
        char text[800];
    } parts[HEALTH_PART_COUNT];
};

/* The text of HEALTH_CONFIG, from the start of a reload until its verdict. */
#define HEALTH_RELOADING "being read"

/* "display" */
const char *health_part_name(enum health_part part);
