#include "contacts.h"

#include <math.h>
#include <stddef.h>

/* A finger may rest while its owner thinks, but then no other lands. */
enum { YIELD_MS = 500, STUCK_BESIDE_ANOTHER_MS = 5000, STUCK_MS = 20000 };

static const double TREMBLE = 0.03;

bool contact_is_near(struct contact a, struct contact b, double distance)
{
    return hypot(a.x - b.x, a.y - b.y) <= distance;
}

/* The contact's own record, else a free one; NULL if there is neither. */
static struct tracked_contact *record_for(struct contacts *contacts, struct contact contact)
{
    struct tracked_contact *spare = NULL;
    for (size_t i = 0; i < CONTACTS_TRACKED; i++) {
        struct tracked_contact *each = &contacts->all[i];
        if (!each->is_down)
            spare = each;
        else if (each->contact.device == contact.device && each->contact.slot == contact.slot)
            return each;
    }
    return spare;
}

static void land(struct contacts *contacts, struct tracked_contact *record, struct contact contact,
                 millis time)
{
    *record = (struct tracked_contact){0};
    for (size_t i = 0; i < CONTACTS_TRACKED; i++) {
        struct tracked_contact *other = &contacts->all[i];
        millis still_for = other->is_down ? time - other->still_since : 0;
        other->leads =
            other->leads && (still_for < YIELD_MS || other->contact.seat != contact.seat);
        other->is_stuck = other->is_stuck || still_for >= STUCK_BESIDE_ANOTHER_MS;
    }
    bool leads = !contacts_leader(contacts, contact.seat);
    *record = (struct tracked_contact){contact, time, .is_down = true, .leads = leads};
}

bool contacts_follow(struct contacts *contacts, struct contact contact, enum touch_phase phase,
                     millis time)
{
    struct tracked_contact *record = record_for(contacts, contact);
    if (!record)
        return false;
    if (phase == TOUCH_DOWN)
        land(contacts, record, contact, time);
    bool leads = record->leads;
    if (phase == TOUCH_UP || phase == TOUCH_CANCEL)
        *record = (struct tracked_contact){0};
    else if (record->is_down && !contact_is_near(record->contact, contact, TREMBLE))
        *record = (struct tracked_contact){contact, time, .is_down = true, .leads = leads};
    return leads;
}

const struct contact *contacts_leader(const struct contacts *contacts, enum player_seat seat)
{
    for (size_t i = 0; i < CONTACTS_TRACKED; i++)
        if (contacts->all[i].leads && contacts->all[i].contact.seat == seat)
            return &contacts->all[i].contact;
    return NULL;
}

enum player_seat contacts_seat_of(struct contacts *contacts, struct contact contact)
{
    const struct tracked_contact *record = record_for(contacts, contact);
    return record ? record->contact.seat : SEAT_FIRST;
}

void contacts_forget_device(struct contacts *contacts, uint32_t device)
{
    for (size_t i = 0; i < CONTACTS_TRACKED; i++)
        if (contacts->all[i].contact.device == device)
            contacts->all[i] = (struct tracked_contact){0};
}

millis contacts_find_stuck(struct contacts *contacts, millis now)
{
    millis next = NEVER;
    for (size_t i = 0; i < CONTACTS_TRACKED; i++) {
        struct tracked_contact *each = &contacts->all[i];
        millis due = each->is_down && !each->is_stuck ? each->still_since + STUCK_MS : NEVER;
        if (now >= due)
            each->is_stuck = true;
        else if (due < next)
            next = due;
    }
    return next;
}

const struct contact *contacts_stuck(const struct contacts *contacts)
{
    for (size_t i = 0; i < CONTACTS_TRACKED; i++)
        if (contacts->all[i].is_stuck)
            return &contacts->all[i].contact;
    return NULL;
}
