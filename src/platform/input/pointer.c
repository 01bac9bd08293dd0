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

/* One seat's leading contact. */
struct hand {
    struct pointer *pointer;
    uint32_t nodes; /* its device's, when it came down */
    struct lift {
        const struct device *device; /* NULL if none is waiting */
        struct contact contact;
        millis time;
        bool is_dip; /* the pen itself says that it still touches */
    } lift;
    sd_event_source *lift_timer;
};

struct pointer {
    const struct input_listener *listener;
    sd_event *loop;
    struct contacts contacts;
    struct hand hands[SEAT_COUNT];
    sd_event_source *stuck_timer;
    bool has_stuck;
    void (*stuck_changed)(void *context);
    void *context;
};

static void deliver(struct pointer *pointer, struct contact contact, enum touch_phase phase)
{
    const struct input_listener *listener = pointer->listener;
    if (contact.slot != SLOT_MOUSE_BUTTON)
        listener->touch(listener->context, contact.seat, phase, contact.x, contact.y);
    else if (phase != TOUCH_MOVE)
        listener->mouse_button(listener->context, phase);
}

/* False if it cannot be set, or is for NEVER. */
static bool set_timer(struct pointer *pointer, sd_event_source **timer, millis when,
                      sd_event_time_handler_t handler, void *data)
{
    *timer = sd_event_source_disable_unref(*timer);
    return when != NEVER &&
           sd_event_add_time(pointer->loop, timer, CLOCK_MONOTONIC, (uint64_t)when * 1000,
                             ACCURACY_US, handler, data) >= 0;
}

static struct lift take_lift(struct hand *hand)
{
    struct lift lift = hand->lift;
    hand->lift = (struct lift){0};
    hand->lift_timer = sd_event_source_disable_unref(hand->lift_timer);
    return lift;
}

static void finish_lift(struct hand *hand)
{
    struct lift lift = take_lift(hand);
    if (!lift.device)
        return;
    bool is_whole =
        device_is_present(lift.device) && device_count_nodes(lift.device) >= hand->nodes;
    deliver(hand->pointer, lift.contact, is_whole ? TOUCH_UP : TOUCH_CANCEL);
}

static millis wait_for(struct contact contact)
{
    return contact.slot == SLOT_PEN ? PEN_LIFT_WAIT_MS : LIFT_WAIT_MS;
}

static int on_lift_timer(sd_event_source *source, uint64_t usec, void *data)
{
    (void)source, (void)usec;
    struct hand *hand = data;
    struct lift *lift = &hand->lift;
    millis now = clock_now();
    lift->is_dip = lift->contact.slot == SLOT_PEN && now < lift->time + LONGEST_DIP_MS &&
                   device_holds(lift->device, BTN_TOUCH);
    if (!lift->is_dip ||
        !set_timer(hand->pointer, &hand->lift_timer, now + PEN_LIFT_WAIT_MS, on_lift_timer, hand))
        finish_lift(hand);
    return 0;
}

static void begin_lift(struct hand *hand, const struct device *device, struct contact contact,
                       millis time)
{
    hand->lift = (struct lift){device, contact, time, false};
    if (!set_timer(hand->pointer, &hand->lift_timer, clock_now() + wait_for(contact), on_lift_timer,
                   hand))
        finish_lift(hand);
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
              on_stuck_timer, pointer);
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
    struct hand *hand = &pointer->hands[contact.seat];
    const struct contact *leader = contacts_leader(&pointer->contacts, contact.seat);
    struct contact before = leader ? *leader : contact;
    if (!contacts_follow(&pointer->contacts, contact, TOUCH_DOWN, time))
        return;
    if (continues_stroke(&hand->lift, contact, time)) {
        take_lift(hand);
        deliver(pointer, contact, TOUCH_MOVE);
        return;
    }
    finish_lift(hand);
    if (leader)
        deliver(pointer, before, TOUCH_CANCEL);
    hand->nodes = device_count_nodes(device);
    deliver(pointer, contact, TOUCH_DOWN);
}

void pointer_contact(struct pointer *pointer, const struct device *device, int32_t slot,
                     enum touch_phase phase, millis time)
{
    const struct input_listener *listener = pointer->listener;
    struct contact contact = {device->number, slot, device->x, device->y, SEAT_FIRST};
    if (phase != TOUCH_DOWN)
        contact.seat = contacts_seat_of(&pointer->contacts, contact);
    else if (listener->seat_at && slot != SLOT_MOUSE_BUTTON)
        contact.seat = listener->seat_at(listener->context, contact.x, contact.y);
    if (phase == TOUCH_DOWN) {
        land(pointer, device, contact, time);
    } else if (contacts_follow(&pointer->contacts, contact, phase, time)) {
        if (phase == TOUCH_UP)
            begin_lift(&pointer->hands[contact.seat], device, contact, time);
        else
            deliver(pointer, contact, phase);
    }
    watch_stuck(pointer);
}

void pointer_forget(struct pointer *pointer, const struct device *device)
{
    for (enum player_seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++) {
        if (pointer->hands[seat].lift.device == device)
            finish_lift(&pointer->hands[seat]);
        const struct contact *leader = contacts_leader(&pointer->contacts, seat);
        if (leader && leader->device == device->number)
            deliver(pointer, *leader, TOUCH_CANCEL);
    }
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
    for (enum player_seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++)
        pointer->hands[seat].pointer = pointer;
    return pointer;
}

void pointer_close(struct pointer *pointer)
{
    for (enum player_seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++)
        sd_event_source_disable_unref(pointer->hands[seat].lift_timer);
    sd_event_source_disable_unref(pointer->stuck_timer);
    free(pointer);
}
