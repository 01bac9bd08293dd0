#include "probe.h"

#include "classify.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

void probe_each(struct udev *udev, void (*visit)(struct udev_device *node, void *data), void *data)
{
    struct udev_enumerate *nodes = udev_enumerate_new(udev);
    if (!nodes)
        return;
    udev_enumerate_add_match_subsystem(nodes, "input");
    udev_enumerate_add_match_sysname(nodes, "event*");
    udev_enumerate_add_match_is_initialized(nodes);
    udev_enumerate_scan_devices(nodes);
    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(nodes); entry;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *node =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        if (node && udev_device_get_devnode(node))
            visit(node, data);
        udev_device_unref(node);
    }
    udev_enumerate_unref(nodes);
}

static const char *attribute(struct udev_device *node, const char *name)
{
    struct udev_device *parent = udev_device_get_parent(node);
    const char *value = parent ? udev_device_get_sysattr_value(parent, name) : NULL;
    return value ? value : "";
}

/* From sysfs, so that a node which will not open can still be named and ignored. */
static void identify(struct udev_device *node, struct input_device *device)
{
    TEXT_COPY(device->name, attribute(node, "name"));
    for (size_t end = strlen(device->name); end > 0 && device->name[end - 1] == ' '; end--)
        device->name[end - 1] = '\0';
    TEXT_COPY(device->port, attribute(node, "phys"));
    TEXT_COPY(device->node, udev_device_get_devnode(node));
    TEXT_FORMAT(device->id, "%s:%s", attribute(node, "id/vendor"), attribute(node, "id/product"));
}

static void explain(struct input_device *device, int error)
{
    const char *cure = "plug it in again, or list it under ignore in [input]";
    if (error == EACCES)
        cure = "add this account to the group input, then log in or start the service again";
    else if (error == EPERM)
        cure = "add DeviceAllow=char-input rw to the service";
    TEXT_FORMAT(device->problem, "cannot be opened (%s): %s", strerror(error), cure);
}

/* Returns an errno. The clock is chosen first, because a change of clock drops queued events. */
static int open_node(const char *path, struct libevdev **evdev)
{
    int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return errno;
    int clock_id = CLOCK_MONOTONIC;
    int error = ioctl(fd, EVIOCSCLOCKID, &clock_id) < 0 ? errno : -libevdev_new_from_fd(fd, evdev);
    if (error != 0)
        close(fd);
    return error;
}

struct libevdev *probe_open(struct udev_device *node, const struct input_settings *settings,
                            struct input_device *device)
{
    *device = (struct input_device){0};
    identify(node, device);
    classify_by_settings(device, settings);

    struct libevdev *evdev = NULL;
    int error = open_node(device->node, &evdev);
    if (error != 0) {
        bool ignored = device->overridden && device->owner == OWNER_NONE;
        if (!ignored)
            explain(device, error);
        return NULL;
    }
    classify_by_codes(device, evdev);
    if (device->owner != OWNER_NONE)
        return evdev;
    probe_close(evdev);
    return NULL;
}

void probe_close(struct libevdev *evdev)
{
    if (!evdev)
        return;
    int fd = libevdev_get_fd(evdev);
    libevdev_free(evdev);
    close(fd);
}

struct listing {
    const struct input_settings *settings;
    struct input_device *devices;
    size_t count;
};

static void list_node(struct udev_device *node, void *data)
{
    struct listing *listing = data;
    listing->devices =
        memory_resize(listing->devices, listing->count + 1, sizeof(*listing->devices));
    probe_close(probe_open(node, listing->settings, &listing->devices[listing->count++]));
}

struct input_device *input_devices_list(const struct input_settings *settings, size_t *count)
{
    struct listing listing = {.settings = settings};
    struct udev *udev = udev_new();
    probe_each(udev, list_node, &listing);
    udev_unref(udev);
    *count = listing.count;
    return listing.devices;
}
