#pragma once

#include <kioskade/input/input_device.h>

#include <libevdev/libevdev.h>
#include <libudev.h>

/* Visits each event node that udev has finished with. */
void probe_each(struct udev *udev, void (*visit)(struct udev_device *node, void *data), void *data);

/* Describes a node, and opens it if it has an owner. NULL if it has none, or has a problem. */
struct libevdev *probe_open(struct udev_device *node, const struct input_settings *settings,
                            struct input_device *device);
void probe_close(struct libevdev *evdev);
