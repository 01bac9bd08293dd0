#include "device.h"

#include <kioskade/base/text.h>

#include <limits.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

enum { SETTLE_MS = 200 };

static double fraction(const struct libevdev *evdev, unsigned code)
{
    const struct input_absinfo *axis = libevdev_get_abs_info(evdev, code);
    if (!axis || axis->maximum <= axis->minimum)
        return 0;
    return ((double)axis->value - axis->minimum) / ((double)axis->maximum - axis->minimum + 1);
}

void device_start(struct device *device)
{
    device->settled_at = clock_now() + SETTLE_MS;
    device->x = fraction(device->evdev, ABS_X);
    device->y = fraction(device->evdev, ABS_Y);
}

bool device_is_for_playing(const struct device *device)
{
    const struct input_device *about = &device->about;
    return about->overridden || (about->role != ROLE_OTHER && about->role != ROLE_HOTKEYS);
}

bool device_is_settling(const struct device *device, millis time)
{
    return time < device->settled_at;
}

bool device_is_present(const struct device *device)
{
    int version = 0;
    return device->evdev && ioctl(libevdev_get_fd(device->evdev), EVIOCGVERSION, &version) == 0;
}

uint32_t device_count_nodes(const struct device *device)
{
    char parent[PATH_MAX];
    TEXT_FORMAT(parent, "%s/..", device->syspath);
    struct stat folder;
    /* sysfs gives a folder a link for each folder in it. */
    return stat(parent, &folder) == 0 ? (uint32_t)folder.st_nlink : 0;
}

void device_signal(struct device *device, struct signal signal, bool down, millis time)
{
    if (device_is_settling(device, time))
        return;
    if (signal.kind == SIGNAL_KEY) {
        if (signal.code >= KEY_CNT || device->held[signal.code] == down)
            return;
        device->held[signal.code] = down;
    }
    if (!down && !device_is_present(device)) {
        device->listener->device_gone(device->listener->context, device->number);
        return;
    }
    if (down && device->about.family != BUTTONS_NONE)
        device->listener->buttons(device->listener->context, device->about.family);
    device->listener->signal(device->listener->context,
                             &(struct signal_event){device->number, signal, down, time});
}
