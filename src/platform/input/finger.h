#pragma once

#include <kioskade/base/input_signal.h>

/* A finger in one of a panel's slots, or a pointer's button. */
struct contact {
    uint32_t device;
    int32_t slot;
};

/* The one contact that counts: the first to land, until it lifts. */
struct finger {
    bool down;
    struct contact contact;
};

/* Follows one event, and says whether it belongs to the contact that counts. */
bool finger_follow(struct finger *finger, struct contact contact, enum touch_phase phase);
