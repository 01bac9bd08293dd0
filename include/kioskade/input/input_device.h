#pragma once

#include <kioskade/config/settings.h>

enum input_role {
    ROLE_OTHER, /* a power button, sensor or television remote */
    ROLE_LID,
    ROLE_HOTKEYS, /* volume and maker's keys: they can be bound, but are not the player's */
    ROLE_BUTTONS,
    ROLE_KEYBOARD,
    ROLE_JOYSTICK,
    ROLE_GAMEPAD,
    ROLE_TOUCH,
    ROLE_ABSOLUTE_POINTER,
    ROLE_MOUSE,
};

enum input_owner { OWNER_NONE, OWNER_LIBINPUT, OWNER_LIBEVDEV };

/* What one event node is, and who reads it. */
struct input_device {
    char name[128];
    char port[128]; /* "usb-0000:01:00.0-1.2/input0": all that tells twin boards apart */
    char node[64];  /* "/dev/input/event3" */
    char id[16];    /* "0079:0006" */
    enum input_role role;
    enum input_owner owner;
    bool overridden;           /* the settings chose the owner */
    enum button_family family; /* what its buttons are marked with */
    char problem[480];         /* why it cannot be used, and the cure; else empty */
};

/* Describes every event node, without grabbing any. Free the result. */
struct input_device *input_devices_list(const struct input_settings *settings, size_t *count);

/* "touch panel" */
const char *input_role_name(enum input_role role);

/* "libinput", "libevdev" or "nobody" */
const char *input_owner_name(enum input_owner owner);
