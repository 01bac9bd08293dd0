#include "hands_off.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <unistd.h>

static _Thread_local bool is_hands_off;

int hands_off_open(const char *path)
{
    /* Only the file's owner and root may leave its time alone. */
    int flags = O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, fd = open(path, flags | O_NOATIME);
    return fd < 0 && errno == EPERM ? open(path, flags) : fd;
}

static int open_file(const char *path, int flags, int mode)
{
    return is_hands_off ? hands_off_open(path) : open(path, flags, mode);
}

static int give_file(int fd, uid_t owner, gid_t group)
{
    return is_hands_off ? 0 : fchown(fd, owner, group);
}

static void install(void)
{
    sqlite3_vfs *vfs = sqlite3_vfs_find("unix");
    vfs->xSetSystemCall(vfs, "open", (sqlite3_syscall_ptr)open_file);
    vfs->xSetSystemCall(vfs, "fchown", (sqlite3_syscall_ptr)give_file);
}

void hands_off_begin(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install);
    is_hands_off = true;
}

void hands_off_end(void)
{
    is_hands_off = false;
}
