#pragma once

#include <kioskade/input/input.h>
#include <kioskade/input/input_device.h>

#include <libevdev/libevdev.h>

/* One event node that is plugged in, whoever reads it. */
struct device {
    struct device *next;
    const struct input_listener *listener;
    uint32_t number;
    char *syspath;
    bool listed;  /* udev named it in the latest scan */
    bool refused; /* by its owner, so there is no use in trying again */
    struct input_device about;

    struct libevdev *evdev; /* NULL unless it is being read */
    struct board *board;
    struct libinput_device *libinput;

    millis settled_at;
    bool held[KEY_CNT];
    double x, y; /* where an absolute pointer is, as fractions */
};

/* Call it once the node is open. */
void device_start(struct device *device);

/* Other devices are never grabbed: hotkeys often share a node with the power key. */
bool device_is_for_playing(const struct device *device);

/* A USB device tells its state only after it is opened: what comes first is not the player. */
bool device_is_settling(const struct device *device, millis time);

/* False once the kernel has taken this node away, well before udev says so. */
bool device_is_present(const struct device *device);

/* Falls sooner still: the kernel takes a pointer's mouse node first, and then sleeps. */
uint32_t device_count_nodes(const struct device *device);

/* As the kernel has it now, which may be ahead of the events that have been read. */
bool device_holds(const struct device *device, uint16_t key);

/* These two are of the keys that were down when it was opened. */
bool device_holds_any(const struct device *device);
void device_tell_held(struct device *device);

/* Passes an edge to the application, unless unplugging made it. */
void device_signal(struct device *device, struct signal signal, bool down, millis time);
