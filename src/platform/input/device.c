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
    return about->overridden ||
           (about->role != ROLE_OTHER && about->role != ROLE_LID && about->role != ROLE_HOTKEYS);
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

bool device_holds(const struct device *device, uint16_t key)
{
    enum { WORD_BITS = sizeof(unsigned long) * CHAR_BIT };
    unsigned long words[KEY_CNT / WORD_BITS] = {0};
    ioctl(libevdev_get_fd(device->evdev), EVIOCGKEY(sizeof(words)), words);
    return words[key / WORD_BITS] >> key % WORD_BITS & 1;
}

bool device_holds_any(const struct device *device)
{
    for (uint16_t key = 0; key < KEY_CNT; key++)
        if (libevdev_get_event_value(device->evdev, EV_KEY, key))
            return true;
    return false;
}

void device_tell_held(struct device *device)
{
    /* libinput never tells of their release. */
    for (uint16_t key = 0; key < KEY_CNT && device->board; key++)
        if (libevdev_get_event_value(device->evdev, EV_KEY, key))
            device_signal(device, (struct signal){SIGNAL_KEY, key}, true,
                          device->settled_at - SETTLE_MS);
}

void device_signal(struct device *device, struct signal signal, bool down, millis time)
{
    bool is_found = device_is_settling(device, time);
    if (signal.kind == SIGNAL_KEY) {
        if (signal.code >= KEY_CNT || device->held[signal.code] == down)
            return;
        device->held[signal.code] = down;
    }
    if (!down && !device_is_present(device)) {
        device->listener->device_gone(device->listener->context, device->number);
        return;
    }
    if (down && !is_found && device->about.family != BUTTONS_NONE)
        device->listener->buttons(device->listener->context, device->about.family);
    device->listener->signal(device->listener->context,
                             &(struct signal_event){device->number, signal, down, time, is_found});
}
