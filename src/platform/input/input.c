/* Keeps the list of devices equal to udev's. Any news from udev means a fresh scan, so a lost or
 * repeated message does no harm. */
#include <kioskade/input/input.h>

#include "board.h"
#include "probe.h"
#include "seat.h"
#include "summary.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>

enum { RETRY_USEC = 2000000 };

struct input {
    sd_event *loop;
    const struct input_listener *listener;
    struct input_settings settings;
    struct udev *udev;
    struct udev_monitor *monitor;
    sd_event_source *hotplug, *retry;
    struct pointer *pointer;
    struct seat *seat;
    struct device *devices;
    uint32_t last_number;
    bool changed, wants_retry; /* found by the scan in progress */
};

static bool hand_to_owner(struct input *input, struct device *device)
{
    struct input_device *about = &device->about;
    /* libinput would drop the release of a key that is down already, and with it a first coin. */
    if (about->role == ROLE_KEYBOARD && !about->overridden && device_holds_any(device))
        about->owner = OWNER_LIBEVDEV;
    if (about->owner == OWNER_LIBINPUT) {
        if (seat_add(input->seat, device))
            return true;
        /* Keys and buttons need no libinput. A panel does. */
        if (about->overridden || (about->role != ROLE_KEYBOARD && about->role != ROLE_MOUSE))
            return false;
        about->owner = OWNER_LIBEVDEV;
    }
    device->board = board_open(input->loop, device);
    return device->board != NULL;
}

static void explain_refusal(const struct input *input, struct input_device *about)
{
    if (about->owner == OWNER_LIBEVDEV)
        TEXT_COPY(about->problem,
                  "cannot be watched: plug it in again, or list it under ignore in [input]");
    else
        TEXT_FORMAT(about->problem, "was refused by libinput (%s): %s", seat_refusal(input->seat),
                    about->overridden
                        ? "take it out of libinput in [input]"
                        : "correct its description with a udev rule, as input.md in the "
                          "manual shows, or list it under ignore in [input]");
}

/* Opens the node, or leaves its problem in the description. */
static void claim(struct input *input, struct device *device, struct udev_device *node)
{
    struct input_device *about = &device->about;
    device->evdev = probe_open(node, &input->settings, about);
    if (!device->evdev)
        return;
    device_start(device);
    bool grab = input->settings.grab && device_is_for_playing(device);
    if (grab && libevdev_grab(device->evdev, LIBEVDEV_GRAB) < 0) {
        TEXT_COPY(about->problem, "is grabbed by another program: stop that program, or list the "
                                  "device under ignore in [input]");
    } else if (!hand_to_owner(input, device)) {
        device->refused = true;
        explain_refusal(input, about);
    } else {
        device_tell_held(device);
        return;
    }
    probe_close(device->evdev);
    device->evdev = NULL;
}

static void release(struct input *input, struct device *device)
{
    if (device->evdev)
        input->listener->device_gone(input->listener->context, device->number);
    seat_remove(input->seat, device);
    board_close(device->board);
    probe_close(device->evdev);
    free(device->syspath);
    free(device);
}

static void log_device(const struct input_device *about)
{
    if (about->problem[0] != '\0')
        log_warning("input: %s (%s) %s", about->name, about->node, about->problem);
    else
        log_info("input: %s (%s, %s, port %s): %s, read by %s", about->name, about->node, about->id,
                 about->port[0] != '\0' ? about->port : "unknown", input_role_name(about->role),
                 input_owner_name(about->owner));
}

static bool may_recover(const struct device *device)
{
    return device->about.problem[0] != '\0' && !device->refused;
}

static void visit(struct udev_device *node, void *data)
{
    struct input *input = data;
    const char *syspath = udev_device_get_syspath(node);
    struct device **link = &input->devices;
    while (*link && !text_equal((*link)->syspath, syspath))
        link = &(*link)->next;
    bool fresh = !*link;
    if (fresh) {
        *link = memory_zeroed(1, sizeof(**link));
        (*link)->listener = input->listener;
        (*link)->number = ++input->last_number;
        (*link)->syspath = memory_copy_text(syspath);
    }
    struct device *device = *link;
    device->listed = true;
    if (!fresh && !may_recover(device))
        return;

    struct input_device before = device->about;
    claim(input, device, node);
    if (fresh || !text_equal(before.problem, device->about.problem)) {
        log_device(&device->about);
        input->changed = true;
    }
    input->wants_retry = input->wants_retry || may_recover(device);
}

static void drop_unlisted(struct input *input)
{
    for (struct device **link = &input->devices; *link;) {
        struct device *device = *link;
        if (device->listed) {
            link = &device->next;
            continue;
        }
        log_info("input: %s (%s) is unplugged", device->about.name, device->about.node);
        *link = device->next;
        release(input, device);
        input->changed = true;
    }
}

static void report(void *context)
{
    struct input *input = context;
    summary_report(input->listener, input->devices, pointer_stuck(input->pointer));
}

static void scan(struct input *input)
{
    input->wants_retry = false;
    for (struct device *device = input->devices; device; device = device->next)
        device->listed = false;
    probe_each(input->udev, visit, input);
    drop_unlisted(input);
    if (input->changed) {
        report(input);
        input->listener->buttons(input->listener->context,
                                 summary_likeliest_family(input->devices));
        if (input->listener->touch_panel)
            input->listener->touch_panel(input->listener->context,
                                         summary_has_touch(input->devices));
    }
    input->changed = false;
    sd_event_source_set_time_relative(input->retry, RETRY_USEC);
    sd_event_source_set_enabled(input->retry, input->wants_retry ? SD_EVENT_ONESHOT : SD_EVENT_OFF);
}

static void release_all(struct input *input)
{
    while (input->devices) {
        struct device *device = input->devices;
        input->devices = device->next;
        release(input, device);
    }
}

static void start_afresh(struct input *input)
{
    release_all(input);
    input->changed = true;
    scan(input);
}

static int on_hotplug(sd_event_source *source, int fd, uint32_t events, void *data)
{
    (void)source;
    (void)fd;
    (void)events;
    struct input *input = data;
    for (struct udev_device *news; (news = udev_monitor_receive_device(input->monitor));)
        udev_device_unref(news);
    scan(input);
    return 0;
}

static int on_retry(sd_event_source *source, uint64_t usec, void *data)
{
    (void)source;
    (void)usec;
    scan(data);
    return 0;
}

static bool watch_udev(struct input *input)
{
    input->udev = udev_new();
    input->monitor = udev_monitor_new_from_netlink(input->udev, "udev");
    return input->monitor &&
           udev_monitor_filter_add_match_subsystem_devtype(input->monitor, "input", NULL) >= 0 &&
           udev_monitor_enable_receiving(input->monitor) >= 0 &&
           sd_event_add_io(input->loop, &input->hotplug, udev_monitor_get_fd(input->monitor),
                           EPOLLIN, on_hotplug, input) >= 0;
}

struct input *input_open(sd_event *loop, const struct input_settings *settings,
                         const struct input_listener *listener)
{
    struct input *input = memory_zeroed(1, sizeof(*input));
    input->loop = loop;
    input->listener = listener;
    input->settings = *settings;
    input->pointer = pointer_open(loop, listener, report, input);
    if (sd_event_add_time(loop, &input->retry, CLOCK_MONOTONIC, UINT64_MAX, 0, on_retry, input) ==
        0)
        input->seat = seat_open(loop, input->pointer, &input->settings);
    if (!input->seat) {
        listener->report(listener->context, false, "libinput cannot start: restart the service");
        return input;
    }
    if (!watch_udev(input))
        log_warning("input: udev cannot be heard, so devices plugged in later will be missed: "
                    "allow the service AF_NETLINK");
    start_afresh(input);
    return input;
}

void input_configure(struct input *input, const struct input_settings *settings)
{
    bool is_same = input_settings_equal(&input->settings, settings);
    input->settings = *settings;
    if (input->seat && !is_same)
        start_afresh(input);
}

bool input_lid_is_shut(const struct input *input)
{
    for (const struct device *device = input->devices; device; device = device->next)
        if (device->board && libevdev_get_event_value(device->evdev, EV_SW, SW_LID))
            return true;
    return false;
}

void input_close(struct input *input)
{
    if (!input)
        return;
    release_all(input);
    seat_close(input->seat);
    pointer_close(input->pointer);
    sd_event_source_disable_unref(input->retry);
    sd_event_source_disable_unref(input->hotplug);
    udev_monitor_unref(input->monitor);
    udev_unref(input->udev);
    free(input);
}
