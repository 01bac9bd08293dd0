#pragma once

#include <kioskade/input/input_device.h>

#include <linux/input-event-codes.h>

/* What controls there are, found without disturbing a running daemon. Free the list. */

struct surveyed_input {
    struct input_device about;
    bool is_ps2; /* many PCs list a PS/2 keyboard that is not there */
    bool keys[KEY_CNT], axes[ABS_CNT];
};

struct surveyed_input *survey_inputs(const struct input_settings *settings, size_t *count);

/* Whether the device has the switch, and its owner passes it on. */
bool surveyed_input_sends(const struct surveyed_input *input, struct signal signal);
