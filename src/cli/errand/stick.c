#include "stick.h"

#include <kioskade/base/clock.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <fcntl.h>
#include <libudev.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

/* A stick takes a few seconds to show itself, and one or two to be missed. */
enum { ARRIVAL_MS = 6000, DEPARTURE_MS = 2000, LOOK_EVERY_US = 200000 };

struct search {
    struct udev *udev;
    struct stick *stick;
    int32_t sticks, system_disks;
    int64_t sectors; /* of the best volume so far */
    bool is_locked;  /* that volume is write-protected */
    bool is_unsettled;
};

static const char *property(struct udev_device *device, const char *name)
{
    const char *value = udev_device_get_property_value(device, name);
    return value ? value : "";
}

static int64_t attribute(struct udev_device *device, const char *name)
{
    const char *value = udev_device_get_sysattr_value(device, name);
    return value ? strtoll(value, NULL, 10) : 0;
}

/* With a parent, that disk and its partitions. */
static void each_block_device(struct search *search, struct udev_device *parent,
                              void (*visit)(struct search *search, struct udev_device *device))
{
    struct udev_enumerate *scan = udev_enumerate_new(search->udev);
    udev_enumerate_add_match_subsystem(scan, "block");
    if (parent)
        udev_enumerate_add_match_parent(scan, parent);
    udev_enumerate_scan_devices(scan);
    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(scan); entry;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *device =
            udev_device_new_from_syspath(search->udev, udev_list_entry_get_name(entry));
        if (device && udev_device_get_devnode(device))
            visit(search, device);
        udev_device_unref(device);
    }
    udev_enumerate_unref(scan);
}

/* A Mac gives each stick one of these, beside the one that it shows. */
static bool is_for_firmware(struct udev_device *volume)
{
    const char *type = property(volume, "ID_PART_ENTRY_TYPE");
    return text_equal(type, "0xef") || text_equal(type, "c12a7328-f81f-11d2-ba4b-00a0c93ec93b");
}

static void consider_volume(struct search *search, struct udev_device *volume)
{
    const char *type = property(volume, "ID_FS_TYPE");
    search->is_unsettled = search->is_unsettled || !udev_device_get_is_initialized(volume);
    if (!(text_equal(type, "vfat") || text_equal(type, "exfat")) || is_for_firmware(volume) ||
        attribute(volume, "size") <= search->sectors)
        return;
    search->sectors = attribute(volume, "size");
    search->is_locked = attribute(volume, "ro") != 0;
    TEXT_COPY(search->stick->node, udev_device_get_devnode(volume));
    TEXT_COPY(search->stick->sys_path, udev_device_get_syspath(volume));
    TEXT_COPY(search->stick->type, type);
}

/* The kernel refuses this while any part of the disk is mounted, swapped to or mapped: so for the
 * one that the cabinet booted from, and any that holds its state or settings. */
static bool is_in_use(struct udev_device *disk)
{
    int fd = open(udev_device_get_devnode(disk), O_RDONLY | O_EXCL | O_NONBLOCK | O_CLOEXEC);
    if (fd >= 0)
        close(fd);
    return fd < 0 && errno == EBUSY;
}

static void consider_disk(struct search *search, struct udev_device *disk)
{
    /* A card reader's empty slot has no size. */
    if (!text_equal(property(disk, "DEVTYPE"), "disk") || attribute(disk, "size") == 0 ||
        !text_starts_with(udev_device_get_sysname(disk), "sd") ||
        !udev_device_get_parent_with_subsystem_devtype(disk, "usb", NULL))
        return;
    if (is_in_use(disk)) {
        search->system_disks++;
        return;
    }
    search->sticks++;
    each_block_device(search, disk, consider_volume);
}

static enum errand_outcome find(struct stick *stick, bool to_write)
{
    struct udev *udev = udev_new();
    struct search search;
    for (millis deadline = clock_now() + ARRIVAL_MS;; usleep(LOOK_EVERY_US)) {
        search = (struct search){.udev = udev, .stick = stick};
        each_block_device(&search, NULL, consider_disk);
        if ((search.sectors > 0 && !search.is_unsettled) || clock_now() >= deadline)
            break;
    }
    udev_unref(udev);
    if (search.sticks == 0)
        return search.system_disks > 0 ? OUTCOME_ONLY_SYSTEM_DISK : OUTCOME_NO_STICK;
    if (search.sticks > 1)
        return OUTCOME_MANY_STICKS;
    if (search.sectors == 0)
        return OUTCOME_STICK_UNFORMATTED;
    return to_write && search.is_locked ? OUTCOME_STICK_READ_ONLY : OUTCOME_DONE;
}

enum errand_outcome stick_outcome_of(int cause)
{
    switch (cause) {
    case ENOSPC:
        return OUTCOME_STICK_FULL;
    case EIO:
    case EROFS: /* as the kernel makes a file system in which it finds a fault */
        return OUTCOME_STICK_DAMAGED;
    default:
        return OUTCOME_FAILED;
    }
}

static enum errand_outcome unless_pulled(const struct stick *stick, enum errand_outcome outcome)
{
    bool is_doubtful = outcome >= OUTCOME_FAILED;
    for (millis deadline = clock_now() + DEPARTURE_MS; access(stick->sys_path, F_OK) == 0;
         usleep(LOOK_EVERY_US))
        if (!is_doubtful || clock_now() >= deadline)
            return outcome;
    return OUTCOME_STICK_PULLED;
}

static enum errand_outcome attach(const struct stick *stick, bool to_write, uid_t user, gid_t group,
                                  struct problems *problems)
{
    char options[96];
    TEXT_FORMAT(options, "uid=%u,gid=%u,fmask=0177,dmask=0077,%s", user, group,
                text_equal(stick->type, "vfat") ? "utf8" : "iocharset=utf8");
    unsigned long flags =
        MS_NOEXEC | MS_NOSUID | MS_NODEV | MS_NOATIME | (to_write ? 0 : MS_RDONLY);
    if (mkdir(STICK_FOLDER, 0755) == 0 &&
        mount(stick->node, STICK_FOLDER, stick->type, flags, options) == 0)
        return OUTCOME_DONE;
    int cause = errno;
    problems_error(problems, stick->node, 0, "cannot be mounted as %s (%s)", stick->type,
                   strerror(cause));
    return unless_pulled(stick, cause == EACCES || cause == EROFS ? OUTCOME_STICK_READ_ONLY
                                : cause == EINVAL                 ? OUTCOME_STICK_DAMAGED
                                                                  : stick_outcome_of(cause));
}

enum errand_outcome stick_mount(struct stick *stick, bool to_write, uid_t user, gid_t group,
                                struct problems *problems)
{
    /* Errands share no file that they can write, and any one will do for a lock. */
    stick->lock = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    enum errand_outcome outcome =
        flock(stick->lock, LOCK_EX | LOCK_NB) == 0 ? find(stick, to_write) : OUTCOME_STICK_BUSY;
    if (outcome == OUTCOME_DONE)
        outcome = attach(stick, to_write, user, group, problems);
    if (outcome != OUTCOME_DONE)
        close(stick->lock);
    return outcome;
}

enum errand_outcome stick_unmount(struct stick *stick, enum errand_outcome outcome)
{
    int fd = open(STICK_FOLDER, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool is_synced = fd >= 0 && syncfs(fd) == 0;
    if (fd >= 0)
        close(fd);
    if (umount2(STICK_FOLDER, UMOUNT_NOFOLLOW) != 0)
        outcome = OUTCOME_STICK_BUSY;
    else if (!is_synced && outcome == OUTCOME_DONE)
        outcome = OUTCOME_STICK_DAMAGED;
    close(stick->lock);
    return unless_pulled(stick, outcome);
}
