#pragma once

#include <kioskade/input/input_device.h>

#include <libevdev/libevdev.h>

/* Sets the owner if the settings name the device, whose name, port, node and id are filled in. */
void classify_by_settings(struct input_device *device, const struct input_settings *settings);

/* Sets the role, the family and, unless it is overridden, the owner. */
void classify_by_codes(struct input_device *device, const struct libevdev *codes);
