#include <kioskade/base/memory.h>
#include <kioskade/config/ini.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool report_errno(const char *path, struct problems *problems)
{
    problems_error(problems, path, 0, "cannot read it (%s); check its name and permissions",
                   strerror(errno));
    return false;
}

/* The number of bytes read, or -1. */
static ssize_t read_up_to(int descriptor, uint8_t *bytes, size_t size)
{
    size_t used = 0;
    while (used < size) {
        ssize_t count = read(descriptor, bytes + used, size - used);
        if (count == 0)
            break;
        if (count > 0)
            used += (size_t)count;
        else if (errno != EINTR)
            return -1;
    }
    return (ssize_t)used;
}

bool ini_read_file(struct ini *ini, const char *path, struct problems *problems)
{
    *ini = (struct ini){0};
    /* Looked at before it is opened: opening a pipe can block, and opening a device can act. */
    struct stat status;
    if (stat(path, &status) != 0)
        return report_errno(path, problems);
    if (!S_ISREG(status.st_mode)) {
        problems_error(problems, path, 0, "this is a %s; name an ordinary text file",
                       S_ISDIR(status.st_mode) ? "directory" : "device, pipe or socket");
        return false;
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0)
        return report_errno(path, problems);

    /* One byte past the limit is enough to be refused. */
    uint8_t *bytes = memory_resize(NULL, INI_SIZE_LIMIT + 1, 1);
    ssize_t size = read_up_to(descriptor, bytes, INI_SIZE_LIMIT + 1);
    bool good = size < 0 ? report_errno(path, problems)
                         : ini_read_memory(ini, path, bytes, (size_t)size, problems);
    free(bytes);
    close(descriptor);
    return good;
}
