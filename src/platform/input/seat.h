#pragma once

#include "pointer.h"

#include <systemd/sd-event.h>

/* Reads touch panels, pointers and keyboards through libinput. NULL on failure. */
struct seat *seat_open(sd_event *loop, struct pointer *pointer,
                       const struct input_settings *settings);
void seat_close(struct seat *seat);

/* False if libinput refuses the device. */
bool seat_add(struct seat *seat, struct device *device);
void seat_remove(struct seat *seat, struct device *device);

/* In libinput's own words, why it did not take the last device. */
const char *seat_refusal(const struct seat *seat);
