#include "pointer.h"

#include <kioskade/base/memory.h>

#include <stdlib.h>

/*
 * A lift waits a moment before it clicks, for two reasons. The kernel lets go of a device's buttons
 * just before it removes the device, and through libinput that looks like a finger lifting. And a
 * worn panel loses a finger for an instant, as libinput does a pen whose pressure dips.
 */
enum { LIFT_WAIT_MS = 30, PEN_LIFT_WAIT_MS = 60, LONGEST_DIP_MS = 2000, ACCURACY_US = 1000 };

static const double SAME_STROKE = 0.06;

struct pointer {
    const struct input_listener *listener;
    sd_event *loop;
    struct contacts contacts;
    uint32_t nodes; /* the leader's device's, when it came down */
    struct lift {
        const struct device *device; /* NULL if none is waiting */
        struct contact contact;
        millis time;
        bool is_dip; /* the pen itself says that it still touches */
    } lift;
    sd_event_source *lift_timer, *stuck_timer;
    bool has_stuck;
    void (*stuck_changed)(void *context);
    void *context;
};

static void deliver(struct pointer *pointer, struct contact contact, enum touch_phase phase)
{
    const struct input_listener *listener = pointer->listener;
    if (contact.slot != SLOT_MOUSE_BUTTON)
        listener->touch(listener->context, phase, contact.x, contact.y);
    else if (phase != TOUCH_MOVE)
        listener->mouse_button(listener->context, phase);
}

/* False if it cannot be set, or is for NEVER. */
static bool set_timer(struct pointer *pointer, sd_event_source **timer, millis when,
                      sd_event_time_handler_t handler)
{
    *timer = sd_event_source_disable_unref(*timer);
    return when != NEVER &&
           sd_event_add_time(pointer->loop, timer, CLOCK_MONOTONIC, (uint64_t)when * 1000,
                             ACCURACY_US, handler, pointer) >= 0;
}

static struct lift take_lift(struct pointer *pointer)
{
    struct lift lift = pointer->lift;
    pointer->lift = (struct lift){0};
    set_timer(pointer, &pointer->lift_timer, NEVER, NULL);
    return lift;
}

static void finish_lift(struct pointer *pointer)
{
    struct lift lift = take_lift(pointer);
    if (!lift.device)
        return;
    bool is_whole =
        device_is_present(lift.device) && device_count_nodes(lift.device) >= pointer->nodes;
    deliver(pointer, lift.contact, is_whole ? TOUCH_UP : TOUCH_CANCEL);
}

static millis wait_for(struct contact contact)
{
    return contact.slot == SLOT_PEN ? PEN_LIFT_WAIT_MS : LIFT_WAIT_MS;
}

static int on_lift_timer(sd_event_source *source, uint64_t usec, void *data)
{
    (void)source, (void)usec;
    struct pointer *pointer = data;
    struct lift *lift = &pointer->lift;
    millis now = clock_now();
    lift->is_dip = lift->contact.slot == SLOT_PEN && now < lift->time + LONGEST_DIP_MS &&
                   device_holds(lift->device, BTN_TOUCH);
    if (!lift->is_dip ||
        !set_timer(pointer, &pointer->lift_timer, now + PEN_LIFT_WAIT_MS, on_lift_timer))
        finish_lift(pointer);
    return 0;
}

static void begin_lift(struct pointer *pointer, const struct device *device, struct contact contact,
                       millis time)
{
    pointer->lift = (struct lift){device, contact, time, false};
    if (!set_timer(pointer, &pointer->lift_timer, clock_now() + wait_for(contact), on_lift_timer))
        finish_lift(pointer);
}

static bool continues_stroke(const struct lift *lift, struct contact contact, millis time)
{
    if (!lift->device || lift->contact.device != contact.device ||
        contact.slot == SLOT_MOUSE_BUTTON)
        return false;
    return lift->is_dip || (time - lift->time < wait_for(contact) &&
                            contact_is_near(lift->contact, contact, SAME_STROKE));
}

static int on_stuck_timer(sd_event_source *source, uint64_t usec, void *data);

static void watch_stuck(struct pointer *pointer)
{
    set_timer(pointer, &pointer->stuck_timer, contacts_find_stuck(&pointer->contacts, clock_now()),
              on_stuck_timer);
    bool had_stuck = pointer->has_stuck;
    pointer->has_stuck = pointer_stuck(pointer) != NULL;
    if (pointer->has_stuck != had_stuck)
        pointer->stuck_changed(pointer->context);
}

static int on_stuck_timer(sd_event_source *source, uint64_t usec, void *data)
{
    (void)source, (void)usec;
    watch_stuck(data);
    return 0;
}

static void land(struct pointer *pointer, const struct device *device, struct contact contact,
                 millis time)
{
    const struct contact *leader = contacts_leader(&pointer->contacts);
    struct contact before = leader ? *leader : contact;
    if (!contacts_follow(&pointer->contacts, contact, TOUCH_DOWN, time))
        return;
    if (continues_stroke(&pointer->lift, contact, time)) {
        take_lift(pointer);
        deliver(pointer, contact, TOUCH_MOVE);
        return;
    }
    finish_lift(pointer);
    if (leader)
        deliver(pointer, before, TOUCH_CANCEL);
    pointer->nodes = device_count_nodes(device);
    deliver(pointer, contact, TOUCH_DOWN);
}

void pointer_contact(struct pointer *pointer, const struct device *device, int32_t slot,
                     enum touch_phase phase, millis time)
{
    struct contact contact = {device->number, slot, device->x, device->y};
    if (phase == TOUCH_DOWN) {
        land(pointer, device, contact, time);
    } else if (contacts_follow(&pointer->contacts, contact, phase, time)) {
        if (phase == TOUCH_UP)
            begin_lift(pointer, device, contact, time);
        else
            deliver(pointer, contact, phase);
    }
    watch_stuck(pointer);
}

void pointer_forget(struct pointer *pointer, const struct device *device)
{
    if (pointer->lift.device == device)
        finish_lift(pointer);
    const struct contact *leader = contacts_leader(&pointer->contacts);
    if (leader && leader->device == device->number)
        deliver(pointer, *leader, TOUCH_CANCEL);
    contacts_forget_device(&pointer->contacts, device->number);
    watch_stuck(pointer);
}

const struct contact *pointer_stuck(const struct pointer *pointer)
{
    return contacts_stuck(&pointer->contacts);
}

struct pointer *pointer_open(sd_event *loop, const struct input_listener *listener,
                             void (*stuck_changed)(void *context), void *context)
{
    struct pointer *pointer = memory_zeroed(1, sizeof(*pointer));
    *pointer = (struct pointer){
        .listener = listener, .loop = loop, .stuck_changed = stuck_changed, .context = context};
    return pointer;
}

void pointer_close(struct pointer *pointer)
{
    sd_event_source_disable_unref(pointer->lift_timer);
    sd_event_source_disable_unref(pointer->stuck_timer);
    free(pointer);
}
