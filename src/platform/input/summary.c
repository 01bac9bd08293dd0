#include "summary.h"

#include <kioskade/base/health.h>
#include <kioskade/base/text.h>

/* Until one is pressed, a cabinet's own buttons come before a gamepad, and that before a keyboard.
 * Many PCs list a PS/2 keyboard that is not there. */
enum button_family summary_likeliest_family(const struct device *devices)
{
    enum button_family best = BUTTONS_NONE;
    for (const struct device *device = devices; device; device = device->next) {
        enum button_family family = device->about.family;
        if (!device->evdev || family == BUTTONS_NONE ||
            libevdev_get_id_bustype(device->evdev) == BUS_I8042)
            continue;
        if (best == BUTTONS_NONE || family < best)
            best = family;
    }
    return best;
}

bool summary_has_touch(const struct device *devices)
{
    for (const struct device *device = devices; device; device = device->next)
        if (device->evdev &&
            (device->about.role == ROLE_TOUCH || device->about.role == ROLE_ABSOLUTE_POINTER))
            return true;
    return false;
}

static bool describe_problems(const struct device *devices, char *text, size_t size)
{
    size_t count = 0;
    for (const struct device *device = devices; device; device = device->next) {
        const struct input_device *about = &device->about;
        if (about->problem[0] != '\0' && count++ == 0)
            text_format(text, size, "%s (%s) %s", about->name, about->node, about->problem);
    }
    if (count > 1)
        text_append(text, size, "; %zu devices in all cannot be used", count);
    return count > 0;
}

static bool describe_stuck(const struct device *devices, const struct contact *stuck, char *text,
                           size_t size)
{
    while (stuck && devices && devices->number != stuck->device)
        devices = devices->next;
    if (!stuck || !devices)
        return false;
    const struct input_device *about = &devices->about;
    text_append(text, size, "%s%s (%s) ", text[0] ? "; " : "", about->name, about->node);
    if (about->role == ROLE_MOUSE)
        text_append(text, size, "has a button stuck down: free it");
    else
        text_append(
            text, size,
            "has a stuck contact, %.0f%% across and %.0f%% down: clean and dry the glass, and "
            "check that nothing presses on it",
            100 * stuck->x, 100 * stuck->y);
    return true;
}

static bool describe_devices(const struct device *devices, char *text, size_t size)
{
    size_t count = 0;
    for (const struct device *device = devices; device; device = device->next)
        if (device->evdev && device_is_for_playing(device))
            text_append(text, size, "%s%s (%s)", count++ ? ", " : "", device->about.name,
                        input_role_name(device->about.role));
    if (count == 0)
        text_copy(text, size,
                  "nothing to play with: plug in buttons or a touch panel, or check ignore in "
                  "[input]");
    return count > 0;
}

void summary_report(const struct input_listener *listener, const struct device *devices,
                    const struct contact *stuck)
{
    struct health_report report = {0};
    bool has_problems = describe_problems(devices, report.text, sizeof(report.text));
    report.ok = !describe_stuck(devices, stuck, report.text, sizeof(report.text)) &&
                !has_problems && describe_devices(devices, report.text, sizeof(report.text));
    listener->report(listener->context, report.ok, report.text);
}
