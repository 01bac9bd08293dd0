#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/config/ini.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void *report_errno(const char *path, struct problems *problems)
{
    const char *hidden = errno == EACCES ? paths_hidden_from_service(path) : NULL;
    problems_error(problems, path, 0, "cannot read it (%s); check its name and permissions%s%s",
                   strerror(errno), hidden ? ", and keep the service's files out of " : "",
                   hidden ? hidden : "");
    return NULL;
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

void *ini_read_bytes(const char *path, size_t *size, struct problems *problems)
{
    /* Looked at before it is opened: opening a pipe can block, and opening a device can act. */
    struct stat status;
    if (stat(path, &status) != 0)
        return report_errno(path, problems);
    if (!S_ISREG(status.st_mode)) {
        problems_error(problems, path, 0, "this is a %s; name an ordinary text file",
                       S_ISDIR(status.st_mode) ? "directory" : "device, pipe or socket");
        return NULL;
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0)
        return report_errno(path, problems);

    /* One byte past the limit is enough to be refused. */
    uint8_t *bytes = memory_resize(NULL, INI_SIZE_LIMIT + 1, 1);
    ssize_t count = read_up_to(descriptor, bytes, INI_SIZE_LIMIT + 1);
    if (count < 0) {
        report_errno(path, problems);
        free(bytes);
        bytes = NULL;
    }
    close(descriptor);
    *size = bytes ? (size_t)count : 0;
    return bytes;
}

bool ini_read_file(struct ini *ini, const char *path, struct problems *problems)
{
    size_t size = 0;
    void *bytes = ini_read_bytes(path, &size, problems);
    bool good = ini_read_memory(ini, path, bytes ? bytes : "", size, problems) && bytes;
    free(bytes);
    return good;
}
