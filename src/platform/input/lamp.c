#include "lamp.h"

#include <kioskade/base/text.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

static int open_attribute(const char *led, const char *attribute, int access)
{
    char path[PATH_MAX];
    TEXT_FORMAT(path, "/sys/class/leds/%s/%s", led, attribute);
    return open(path, access | O_CLOEXEC);
}

int lamp_open_class(struct lamp *lamp, const char *name)
{
    *lamp = (struct lamp){.led_code = -1};
    int fd = open_attribute(name, "max_brightness", O_RDONLY);
    if (fd < 0)
        return errno;
    if (read(fd, lamp->full, sizeof(lamp->full) - 1) <= 0)
        TEXT_COPY(lamp->full, "1");
    close(fd);
    lamp->fd = open_attribute(name, "brightness", O_WRONLY);
    return lamp->fd < 0 ? errno : 0;
}

int lamp_open_evdev(struct lamp *lamp, const struct libevdev *evdev, int led_code)
{
    *lamp = (struct lamp){fcntl(libevdev_get_fd(evdev), F_DUPFD_CLOEXEC, 0), led_code, ""};
    return lamp->fd < 0 ? errno : 0;
}

int lamp_set(const struct lamp *lamp, bool lit)
{
    if (lamp->led_code < 0) {
        const char *brightness = lit ? lamp->full : "0";
        return pwrite(lamp->fd, brightness, strlen(brightness), 0) < 0 ? errno : 0;
    }
    struct input_event events[] = {
        {.type = EV_LED, .code = (uint16_t)lamp->led_code, .value = lit},
        {.type = EV_SYN, .code = SYN_REPORT},
    };
    return write(lamp->fd, events, sizeof(events)) < 0 ? errno : 0;
}

void lamp_close(const struct lamp *lamp)
{
    close(lamp->fd);
}
