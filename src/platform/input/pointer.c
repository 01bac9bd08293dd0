/*
 * The kernel lets go of a device's buttons just before it removes the device, and through libinput
 * that looks like a finger lifting. So a lift waits a moment, and clicks only if the device is
 * still whole.
 */
#include "pointer.h"

#include "finger.h"

#include <kioskade/base/memory.h>

#include <stdlib.h>

enum { LIFT_WAIT_USEC = 30000, LIFT_ACCURACY_USEC = 1000 };

struct pointer {
    const struct input_listener *listener;
    sd_event *loop;
    struct finger finger;
    uint32_t nodes; /* its device's, when the finger came down */
    const struct device *lifting;
    sd_event_source *lift_timer;
};

static void deliver(struct pointer *pointer, const struct device *device, enum touch_phase phase)
{
    if (pointer->finger.contact.slot == SLOT_MOUSE_BUTTON)
        pointer->listener->mouse_button(pointer->listener->context, phase);
    else
        pointer->listener->touch(pointer->listener->context, phase, device->x, device->y);
}

static void finish_lift(struct pointer *pointer)
{
    const struct device *device = pointer->lifting;
    pointer->lifting = NULL;
    pointer->lift_timer = sd_event_source_disable_unref(pointer->lift_timer);
    if (!device)
        return;
    bool is_whole = device_is_present(device) && device_count_nodes(device) >= pointer->nodes;
    deliver(pointer, device, is_whole ? TOUCH_UP : TOUCH_CANCEL);
}

static int on_lift_timer(sd_event_source *source, uint64_t usec, void *data)
{
    (void)source;
    (void)usec;
    finish_lift(data);
    return 0;
}

static void begin_lift(struct pointer *pointer, const struct device *device)
{
    pointer->lifting = device;
    if (sd_event_add_time_relative(pointer->loop, &pointer->lift_timer, CLOCK_MONOTONIC,
                                   LIFT_WAIT_USEC, LIFT_ACCURACY_USEC, on_lift_timer, pointer) < 0)
        finish_lift(pointer);
}

void pointer_contact(struct pointer *pointer, const struct device *device, int32_t slot,
                     enum touch_phase phase)
{
    if (phase == TOUCH_DOWN)
        finish_lift(pointer);
    if (!finger_follow(&pointer->finger, (struct contact){device->number, slot}, phase))
        return;
    if (phase == TOUCH_DOWN)
        pointer->nodes = device_count_nodes(device);
    if (phase == TOUCH_UP)
        begin_lift(pointer, device);
    else
        deliver(pointer, device, phase);
}

void pointer_forget(struct pointer *pointer, const struct device *device)
{
    if (pointer->lifting == device)
        finish_lift(pointer);
    pointer_contact(pointer, device, pointer->finger.contact.slot, TOUCH_CANCEL);
}

struct pointer *pointer_open(sd_event *loop, const struct input_listener *listener)
{
    struct pointer *pointer = memory_zeroed(1, sizeof(*pointer));
    pointer->listener = listener;
    pointer->loop = loop;
    return pointer;
}

void pointer_close(struct pointer *pointer)
{
    sd_event_source_disable_unref(pointer->lift_timer);
    free(pointer);
}
