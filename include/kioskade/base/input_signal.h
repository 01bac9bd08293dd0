#pragma once

#include <kioskade/base/clock.h>

#include <stdbool.h>
#include <stdint.h>

enum signal_kind { SIGNAL_KEY, SIGNAL_AXIS_LOW, SIGNAL_AXIS_HIGH };

/* Anything that is either on or off: an evdev key or button, or one side of an axis or hat. */
struct signal {
    enum signal_kind kind;
    uint16_t code;
};

static inline bool signal_equal(struct signal a, struct signal b)
{
    return a.kind == b.kind && a.code == b.code;
}

struct signal_event {
    uint32_t device; /* unique among the devices plugged in */
    struct signal signal;
    bool down;
    millis time;   /* the kernel's timestamp, on the monotonic clock */
    bool is_found; /* the switch was so when it was plugged in, and nobody has worked it */
};

enum touch_phase { TOUCH_DOWN, TOUCH_MOVE, TOUCH_UP, TOUCH_CANCEL };

/* For a game that two play at once. Everyone else sits in the first. */
enum player_seat { SEAT_FIRST, SEAT_SECOND, SEAT_COUNT };

/* In place of a device's number, for the signals under [player2]. */
#define SECOND_PLAYERS_DEVICE UINT32_MAX

/* Which markings the player's buttons carry. */
enum button_family {
    BUTTONS_NONE,
    BUTTONS_PANEL,
    BUTTONS_GAMEPAD,
    BUTTONS_PLAYSTATION,
    BUTTONS_SWITCH,
    BUTTONS_KEYBOARD
};
