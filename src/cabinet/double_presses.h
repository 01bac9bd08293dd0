#pragma once

#include <kioskade/base/action.h>
#include <kioskade/base/clock.h>

/* Tells a trembling hand's second press from a new one. Zeroed, nothing has been pressed. */
struct double_presses {
    struct {
        uint32_t device;
        millis ignored_until;
    } buttons[ACTION_COUNT];
    struct {
        bool is_ignored;
        millis ignored_until;
    } fingers[SEAT_COUNT];
};

/* `gap` is how soon is too soon. Only what is let through starts a new wait. */
bool press_is_doubled(struct double_presses *doubles, uint32_t device, enum action action,
                      millis gap, millis now);
bool touch_is_doubled(struct double_presses *doubles, enum player_seat seat, enum touch_phase phase,
                      millis gap, millis now);
