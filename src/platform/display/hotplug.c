#include <kioskade/display/hotplug.h>

#include <kioskade/base/memory.h>

#include <libudev.h>
#include <stdlib.h>

struct hotplug {
    struct udev *udev;
    struct udev_monitor *monitor;
    sd_event_source *source;
    void (*changed)(void *context);
    void *context;
};

/* What the event says is not trusted: some lack HOTPLUG=1, and a full socket drops some. */
static int on_event(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    struct hotplug *hotplug = context;
    udev_device_unref(udev_monitor_receive_device(hotplug->monitor));
    hotplug->changed(hotplug->context);
    return 0;
}

struct hotplug *hotplug_open(sd_event *loop, const char *subsystem, void (*changed)(void *context),
                             void *context)
{
    struct hotplug *hotplug = memory_zeroed(1, sizeof(*hotplug));
    *hotplug = (struct hotplug){.udev = udev_new(), .changed = changed, .context = context};
    hotplug->monitor = udev_monitor_new_from_netlink(hotplug->udev, "udev");
    if (hotplug->monitor &&
        udev_monitor_filter_add_match_subsystem_devtype(hotplug->monitor, subsystem, NULL) >= 0 &&
        udev_monitor_enable_receiving(hotplug->monitor) >= 0 &&
        sd_event_add_io(loop, &hotplug->source, udev_monitor_get_fd(hotplug->monitor), EPOLLIN,
                        on_event, hotplug) >= 0)
        return hotplug;
    hotplug_close(hotplug);
    return NULL;
}

void hotplug_close(struct hotplug *hotplug)
{
    if (!hotplug)
        return;
    sd_event_source_disable_unref(hotplug->source);
    udev_monitor_unref(hotplug->monitor);
    udev_unref(hotplug->udev);
    free(hotplug);
}
