#include "disk.h"

#include "folder.h"

#include <kioskade/base/language.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <linux/magic.h>
#include <mntent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <sys/sysinfo.h>

/* A write that fails for want of room gives back what it took, so a full disk may show a little. */
enum { SCANT_BYTES = 2 << 20 };

static const char read_only[] = TR_LATER("The disk is read-only"),
                  full[] = TR_LATER("The disk is full");

static const char *measure(const char *dir, uint64_t needed_bytes)
{
    struct statvfs disk;
    if (statvfs(dir, &disk) != 0)
        return NULL;
    if (disk.f_flag & ST_RDONLY)
        return read_only;
    bool lacks_room = disk.f_blocks > 0 && (uint64_t)disk.f_bavail * disk.f_frsize < needed_bytes;
    return lacks_room || (disk.f_files > 0 && disk.f_favail == 0) ? full : NULL;
}

const char *disk_fault(const char *dir, int cause)
{
    if (cause == EROFS)
        return read_only;
    if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG)
        return full;
    const char *fault = measure(dir, cause == 0 ? SCANT_BYTES : 1);
    return fault ? fault : TR_LATER("The disk cannot be written to");
}

const char *disk_visible_fault(const char *dir)
{
    return measure(dir, 1);
}

/* An overlay reports its upper layer's size but not its kind, and that layer's path is often out of
 * reach. Memory is what is no bigger than the machine's own and keeps no reserve. */
static bool looks_like_memory(const struct statfs *disk)
{
    struct sysinfo machine;
    return sysinfo(&machine) == 0 && disk->f_bavail == disk->f_bfree &&
           (uint64_t)disk->f_blocks * (uint64_t)disk->f_bsize <=
               (uint64_t)machine.totalram * machine.mem_unit + (uint64_t)disk->f_bsize;
}

static bool is_mounted_without_syncs(const char *dir)
{
    struct path real;
    FILE *mounts = realpath(dir, real.text) ? setmntent("/proc/self/mounts", "re") : NULL;
    if (!mounts)
        return false;
    bool found = false;
    size_t longest = 0;
    struct mntent mount;
    char line[2 * PATH_MAX];
    while (getmntent_r(mounts, &mount, line, sizeof(line))) {
        size_t length = text_equal(mount.mnt_dir, "/") ? 0 : strlen(mount.mnt_dir);
        if (length < longest || strncmp(real.text, mount.mnt_dir, length) != 0 ||
            (real.text[length] != '/' && real.text[length] != '\0'))
            continue;
        longest = length;
        found = hasmntopt(&mount, "volatile") || hasmntopt(&mount, "fsync=volatile");
    }
    endmntent(mounts);
    return found;
}

const char *disk_volatility(const char *dir)
{
    struct statfs disk;
    if (statfs(dir, &disk) != 0)
        return NULL;
    uint32_t kind = (uint32_t)disk.f_type;
    if (kind == TMPFS_MAGIC || kind == RAMFS_MAGIC)
        return "tmpfs or another disk in memory";
    if (kind == OVERLAYFS_SUPER_MAGIC &&
        (looks_like_memory(&disk) || is_mounted_without_syncs(dir)))
        return "a volatile overlay";
    return NULL;
}
