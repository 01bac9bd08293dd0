#pragma once

#include <kioskade/health.h>
#include <kioskade/input_device.h>

#include <linux/input-event-codes.h>

/* What hardware there is, found without disturbing a running daemon. Free each list. */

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

struct surveyed_input {
    struct input_device about;
    bool is_ps2; /* many PCs list a PS/2 keyboard that is not there */
    bool keys[KEY_CNT], axes[ABS_CNT];
};

struct surveyed_input *survey_inputs(const struct input_settings *settings, size_t *count);

/* Whether the device has the switch, and its owner passes it on. */
bool surveyed_input_sends(const struct surveyed_input *input, struct signal signal);

struct surveyed_sound {
    int index;
    char id[32], name[80];
    char muted[32]; /* the mixer control that silences it; else empty */
    bool plays;     /* it is not just a microphone */
    bool is_chosen; /* the settings name it, or it is the first that plays */
};

/* Only the cards that this account may open. */
struct surveyed_sound *survey_sound_cards(const struct sound_settings *settings, size_t *count);

/* This one does take the device for a moment, so a running daemon is asked instead. */
struct health_report survey_sound_device(const struct sound_settings *settings);
