#pragma once

#include <libevdev/libevdev.h>
#include <stdbool.h>

/* One light: an LED of an input device, or one of the kernel's LED class. */
struct lamp {
    int fd;
    int led_code;  /* -1 in the LED class */
    char full[16]; /* the LED class's greatest brightness */
};

/* These return an errno. */
int lamp_open_class(struct lamp *lamp, const char *name);
int lamp_open_evdev(struct lamp *lamp, const struct libevdev *evdev, int led_code);
int lamp_set(const struct lamp *lamp, bool lit);

void lamp_close(const struct lamp *lamp);
