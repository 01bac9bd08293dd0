#pragma once

#include <kioskade/base/action.h>
#include <kioskade/base/input_signal.h>

#include <stddef.h>

enum { BUTTONS_TRACKED = 32 };

/* Turns raw edges into presses: switches bounce, and a held stick repeats. Zeroed, it is idle. */
struct buttons {
    struct button {
        uint32_t device;
        struct signal signal;
        enum action action;
        bool is_known, is_down;
        millis released_at; /* the kernel's time */
        millis pressed_at, repeat_at;
    } tracked[BUTTONS_TRACKED];
};

/* True if the edge is a new press of the action. */
bool buttons_edge(struct buttons *buttons, const struct signal_event *event, enum action action,
                  millis now);

void buttons_forget_device(struct buttons *buttons, uint32_t device);

/* One that is due to repeat, or NULL. Only directions ever do. */
const struct button *buttons_take_repeat(struct buttons *buttons, millis now);
millis buttons_next_repeat(const struct buttons *buttons);

/* When the bound button that has been held longest is, or will be, stuck; NEVER if none is held. */
millis buttons_stuck_at(const struct buttons *buttons, enum action *action);
