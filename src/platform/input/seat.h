#pragma once

#include "device.h"

#include <systemd/sd-event.h>

/* Reads touch panels, pointers and keyboards through libinput. NULL on failure. */
struct seat *seat_open(sd_event *loop, const struct input_listener *listener);
void seat_close(struct seat *seat);

/* False if libinput refuses the device. */
bool seat_add(struct seat *seat, struct device *device);
void seat_remove(struct seat *seat, struct device *device);
