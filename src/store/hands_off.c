#include "hands_off.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <unistd.h>

static _Thread_local bool is_hands_off;

static int open_file(const char *path, int flags, int mode)
{
    if (!is_hands_off)
        return open(path, flags, mode);
    flags &= ~(O_CREAT | O_ACCMODE);
    /* Only the file's owner and root may leave its time alone. */
    int fd = open(path, flags | O_NOATIME, 0);
    return fd < 0 && errno == EPERM ? open(path, flags, 0) : fd;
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
