/* FreeType maps a font, and would crash if the file were overwritten. So it is given a copy. */
#include "font_private.h"

#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>

#include <fontconfig/fontconfig.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

/* Never closed, as cairo remembers a font by its path. */
static struct copy {
    struct copy *next;
    uint64_t stamp;
    int fd;
} * copies;
static GMutex lock;

static bool has_outlines(int fd)
{
    char path[32];
    TEXT_FORMAT(path, DESCRIPTOR_PATH, fd);
    FcPattern *pattern = FcFreeTypeQuery((const FcChar8 *)path, 0, NULL, &(int){0});
    if (!pattern)
        return false;
    FcBool result = false;
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &result);
    FcPatternDestroy(pattern);
    return result;
}

static int find_or_copy(int fd, const struct stat *status)
{
    for (const struct copy *copy = copies; copy; copy = copy->next)
        if (copy->stamp == paths_stamp(status))
            return copy->fd;
    struct copy copy = {copies, paths_stamp(status), memfd_create("font", MFD_CLOEXEC)};
    if (copy.fd < 0)
        return -1;
    if (sendfile(copy.fd, fd, &(off_t){0}, (size_t)status->st_size) != status->st_size ||
        !has_outlines(copy.fd)) {
        close(copy.fd);
        return -1;
    }
    copies = g_memdup2(&copy, sizeof(copy));
    return copy.fd;
}

int font_file_copy(int fd)
{
    struct stat status;
    g_mutex_lock(&lock);
    int copy = fstat(fd, &status) == 0 ? find_or_copy(fd, &status) : -1;
    g_mutex_unlock(&lock);
    return copy;
}
