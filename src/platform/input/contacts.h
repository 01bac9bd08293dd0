#pragma once

#include <kioskade/base/input_signal.h>

/* A finger in one of a panel's slots, or a pointer's button. Its place is in fractions. */
struct contact {
    uint32_t device;
    int32_t slot;
    double x, y;
    enum player_seat seat; /* where it landed */
};

enum { CONTACTS_TRACKED = 32 };

/*
 * All that is down, on every device. For each seat one contact leads: the first to land, until it
 * lifts, or lies still while another lands. A palm or a drop of water therefore blocks nothing.
 * Zeroed, it is empty.
 */
struct contacts {
    struct tracked_contact {
        struct contact contact; /* where it came to rest */
        millis still_since;
        bool is_down, leads, is_stuck;
    } all[CONTACTS_TRACKED];
};

bool contact_is_near(struct contact a, struct contact b, double distance);

/* Follows one event, and says whether it belongs to the contact that leads. */
bool contacts_follow(struct contacts *contacts, struct contact contact, enum touch_phase phase,
                     millis time);

/* NULL if none leads. */
const struct contact *contacts_leader(const struct contacts *contacts, enum player_seat seat);
/* Of one that is down. */
enum player_seat contacts_seat_of(struct contacts *contacts, struct contact contact);
void contacts_forget_device(struct contacts *contacts, uint32_t device);

/* Marks those that have lain still for too long, and returns when the next will have. */
millis contacts_find_stuck(struct contacts *contacts, millis now);
/* One of those; NULL if there is none. */
const struct contact *contacts_stuck(const struct contacts *contacts);
