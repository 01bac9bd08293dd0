#pragma once

#include "device.h"

#include <systemd/sd-event.h>

/* Makes one pointer of all the panels and mice. */
struct pointer *pointer_open(sd_event *loop, const struct input_listener *listener);
void pointer_close(struct pointer *pointer);

/* In place of a panel's slot. */
enum { SLOT_ABSOLUTE_BUTTON = -2, SLOT_MOUSE_BUTTON = -3 };

/* The place is the device's x and y. */
void pointer_contact(struct pointer *pointer, const struct device *device, int32_t slot,
                     enum touch_phase phase);

/* Cancels whatever the device was pressing. */
void pointer_forget(struct pointer *pointer, const struct device *device);
