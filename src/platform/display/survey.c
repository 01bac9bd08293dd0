/* From sysfs alone. Opening a card that has no master would make us its master, and asking a
 * connector for its modes can make the monitor blink. */
#include <kioskade/display/survey.h>

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <glob.h>
#include <libudev.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char *attribute(struct udev_device *device, const char *name)
{
    const char *value = udev_device_get_sysattr_value(device, name);
    return value ? value : "";
}

/* One a line, as "1920x1080" or "1920x1080i", repeated for each refresh rate. */
static void add_modes(struct surveyed_connector *connector, const char *lines)
{
    while (*lines && connector->count < SURVEY_MODES) {
        char *end = NULL;
        struct size mode = {(int32_t)strtol(lines, &end, 10), 0};
        mode.h = *end == 'x' ? (int32_t)strtol(end + 1, NULL, 10) : 0;
        bool is_new = mode.h > 0;
        for (size_t i = 0; i < connector->count; i++)
            if (connector->modes[i].w == mode.w && connector->modes[i].h == mode.h)
                is_new = false;
        if (is_new)
            connector->modes[connector->count++] = mode;
        lines += strcspn(lines, "\n");
        lines += strspn(lines, "\n");
    }
}

static void add_connectors(struct surveyed_card *card, struct udev *udev)
{
    char pattern[64];
    TEXT_FORMAT(pattern, "/sys/class/drm/%s-*", card->name);
    glob_t paths = {0};
    glob(pattern, 0, NULL, &paths);
    for (size_t i = 0; i < paths.gl_pathc && card->count < SURVEY_CONNECTORS; i++) {
        const char *name = paths.gl_pathv[i] + strlen(pattern) - 1;
        struct udev_device *device = udev_device_new_from_syspath(udev, paths.gl_pathv[i]);
        if (device && !text_starts_with(name, "Writeback")) {
            struct surveyed_connector *connector = &card->connectors[card->count++];
            TEXT_COPY(connector->name, name);
            const char *status = attribute(device, "status");
            if (!text_equal(status, "disconnected"))
                connector->monitor =
                    text_equal(status, "connected") ? MONITOR_CONNECTED : MONITOR_UNKNOWN;
            add_modes(connector, attribute(device, "modes"));
        }
        udev_device_unref(device);
    }
    globfree(&paths);
}

static void add_holder(struct surveyed_card *card, long process)
{
    char path[64], name[32] = "";
    TEXT_FORMAT(path, "/proc/%ld/comm", process);
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    if (fgets(name, sizeof(name), file))
        name[strcspn(name, "\n")] = '\0';
    fclose(file);
    /* These two only keep a copy of a desktop's descriptor. */
    if (process != 1 && !text_equal(name, "systemd-logind"))
        TEXT_APPEND(card->holders, "%s%s (process %ld)", card->holders[0] ? ", " : "", name,
                    process);
}

static void add_holders(struct surveyed_card *card)
{
    glob_t paths = {0};
    glob("/proc/[0-9]*/fd/*", 0, NULL, &paths);
    long last = 0;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        char target[sizeof(card->node)] = "";
        long process = strtol(paths.gl_pathv[i] + strlen("/proc/"), NULL, 10);
        if (process != last && readlink(paths.gl_pathv[i], target, sizeof(target) - 1) > 0 &&
            text_equal(target, card->node)) {
            add_holder(card, process);
            last = process;
        }
    }
    globfree(&paths);
}

/* The settings use DRM's name for a driver, which sysfs does not have: there, vc4 is vc4-drm and
 * virtio_gpu is virtio-pci. So only their first words are compared. */
static bool is_called(const struct surveyed_card *card, const char *name)
{
    char real[PATH_MAX];
    if (name[0] == '/')
        return realpath(name, real) && text_equal(real, card->node);
    size_t length = strcspn(card->driver, "-_");
    return strcasecmp(name, card->name) == 0 ||
           (length > 0 && strncasecmp(name, card->driver, length) == 0);
}

struct surveyed_card *survey_cards(const struct display_settings *settings, size_t *count)
{
    struct udev *udev = udev_new();
    glob_t paths = {0};
    glob("/dev/dri/card[0-9]*", 0, NULL, &paths);
    *count = paths.gl_pathc;
    struct surveyed_card *cards = memory_zeroed(*count + 1, sizeof(*cards));
    for (size_t i = 0; i < *count; i++) {
        struct surveyed_card *card = &cards[i];
        TEXT_COPY(card->node, paths.gl_pathv[i]);
        TEXT_COPY(card->name, card->node + strlen("/dev/dri/"));
        struct udev_device *device =
            udev_device_new_from_subsystem_sysname(udev, "drm", card->name);
        struct udev_device *parent = device ? udev_device_get_parent(device) : NULL;
        const char *driver = parent ? udev_device_get_driver(parent) : NULL;
        TEXT_COPY(card->driver, driver ? driver : "");
        udev_device_unref(device);
        card->is_allowed = !settings->card[0] || is_called(card, settings->card);
        add_connectors(card, udev);
        add_holders(card);
    }
    globfree(&paths);
    udev_unref(udev);
    return cards;
}
