#pragma once

#include <kioskade/config/settings.h>

/* What screens there are, found without disturbing a running daemon. Free the list. */

enum monitor { MONITOR_ABSENT, MONITOR_UNKNOWN, MONITOR_CONNECTED };
enum { SURVEY_CONNECTORS = 32, SURVEY_MODES = 64 };

struct surveyed_card {
    char name[32], node[64], driver[64];
    char holders[200]; /* "Xorg (process 512)"; only root sees other accounts' processes */
    bool is_allowed;   /* by the settings */
    size_t count;
    struct surveyed_connector {
        char name[32];
        enum monitor monitor;
        size_t count;
        struct size modes[SURVEY_MODES]; /* the preferred one first */
    } connectors[SURVEY_CONNECTORS];
};

struct surveyed_card *survey_cards(const struct display_settings *settings, size_t *count);
