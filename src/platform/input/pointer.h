#pragma once

#include "contacts.h"
#include "device.h"

#include <systemd/sd-event.h>

/* Makes one pointer, for each seat, of all the panels and mice. It calls back when a contact sticks
 * or comes free.
 */
struct pointer *pointer_open(sd_event *loop, const struct input_listener *listener,
                             void (*stuck_changed)(void *context), void *context);
void pointer_close(struct pointer *pointer);

/* In place of a panel's slot. */
enum { SLOT_ABSOLUTE_BUTTON = -2, SLOT_MOUSE_BUTTON = -3, SLOT_PEN = -4 };

/* The place is the device's x and y, and the time the kernel's. */
void pointer_contact(struct pointer *pointer, const struct device *device, int32_t slot,
                     enum touch_phase phase, millis time);

/* Cancels whatever the device was pressing. */
void pointer_forget(struct pointer *pointer, const struct device *device);

/* NULL if none is. */
const struct contact *pointer_stuck(const struct pointer *pointer);
