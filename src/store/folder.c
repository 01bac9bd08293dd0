#include "folder.h"

#include <kioskade/base/text.h>

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct path folder_path(const char *dir, const char *name)
{
    struct path path;
    TEXT_FORMAT(path.text, "%s/%s", dir, name);
    return path;
}

static int open_folder(const char *dir)
{
    return open(dir, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* Closes without hiding the errno of what went before. */
static bool close_after(int fd, bool succeeded)
{
    int cause = errno;
    close(fd);
    errno = cause;
    return succeeded;
}

bool folder_sync(const char *dir)
{
    int fd = open_folder(dir);
    return fd >= 0 && close_after(fd, fsync(fd) == 0 || errno == EINVAL);
}

static bool make_folders(const char *dir)
{
    size_t length = strlen(dir);
    for (size_t end = 1; end <= length; end++) {
        if (dir[end] != '/' && dir[end] != '\0')
            continue;
        struct path part;
        TEXT_FORMAT(part.text, "%.*s", (int)end, dir);
        if (mkdir(part.text, 0755) == 0)
            folder_sync(folder_path(part.text, "..").text);
        else if (errno != EEXIST)
            return false;
    }
    return true;
}

/* Root hands its files over to the owner. Nobody else can, so nobody else may write. */
static bool may_write(int fd, const char *dir, struct problems *problems)
{
    struct stat status;
    if (geteuid() == 0 || fstat(fd, &status) != 0 || status.st_uid == 0 ||
        status.st_uid == geteuid())
        return true;
    const struct passwd *owner = getpwuid(status.st_uid);
    problems_error(problems, dir, 0,
                   "this state belongs to %s; run as that account or as root, or choose another "
                   "folder with --state-dir",
                   owner ? owner->pw_name : "another account");
    return false;
}

/* The locks are on the folder itself, so there is no lock file to delete or to misown. flock keeps
 * other writers out but cannot be tested without taking it; the record lock can. */
static bool lock(int fd, const char *dir, struct problems *problems)
{
    struct flock sign = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
    if (flock(fd, LOCK_EX | LOCK_NB) == 0 && fcntl(fd, F_OFD_SETLK, &sign) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        problems_error(problems, dir, 0,
                       "this state is in use by another kioskade that is already running; stop "
                       "that one first, or choose another folder with --state-dir");
    else
        problems_error(problems, dir, 0, "cannot be locked (%s); keep the state on a local disk",
                       strerror(errno));
    return false;
}

int folder_claim(const char *dir, struct problems *problems)
{
    int fd = make_folders(dir) ? open_folder(dir) : -1;
    if (fd < 0) {
        int cause = errno;
        problems_error(problems, dir, 0,
                       "cannot hold the state (%s); name a folder that this account can write to "
                       "with --state-dir",
                       strerror(cause));
        errno = cause;
        return -1;
    }
    if (lock(fd, dir, problems) && may_write(fd, dir, problems))
        return fd;
    close(fd);
    errno = EPERM;
    return -1;
}

bool folder_is_at(int claim, const char *dir)
{
    struct stat held, named;
    return fstat(claim, &held) == 0 && stat(dir, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

bool folder_is_claimed(const char *dir)
{
    int fd = open_folder(dir);
    struct flock probe = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fd >= 0 &&
           close_after(fd, fcntl(fd, F_OFD_GETLK, &probe) == 0 && probe.l_type != F_UNLCK);
}

/* SQLite gives its -wal and -shm files the database's owner and mode by itself. */
static bool hand_over(int fd, const char *dir)
{
    struct stat folder;
    if (geteuid() != 0)
        return true;
    if (stat(dir, &folder) != 0)
        return false;
    /* File systems without owners refuse both, and need neither. */
    return (fchown(fd, folder.st_uid, folder.st_gid) == 0 &&
            fchmod(fd, 0600 | (folder.st_mode & 0064)) == 0) ||
           errno == EPERM;
}

static bool write_all(int fd, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = TEMP_FAILURE_RETRY(write(fd, bytes + done, size - done));
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

bool folder_fill(int fd, const char *dir, const void *bytes, size_t size,
                 enum durability durability)
{
    return close_after(fd, (!dir || hand_over(fd, dir)) && write_all(fd, bytes, size) &&
                               (durability == WRITE_CACHED || fsync(fd) == 0));
}

static bool put(const char *dir, const char *name, const void *bytes, size_t size,
                enum durability durability, bool is_secret)
{
    struct path draft = folder_path(dir, name);
    TEXT_APPEND(draft.text, ".new");
    unlink(draft.text);
    int fd = open(draft.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, is_secret ? 0600 : 0644);
    if (fd < 0)
        return false;
    if (folder_fill(fd, dir, bytes, size, durability) &&
        (!is_secret || chmod(draft.text, 0600) == 0 || errno == EPERM) &&
        rename(draft.text, folder_path(dir, name).text) == 0)
        return durability == WRITE_CACHED || folder_sync(dir);
    int cause = errno;
    unlink(draft.text);
    errno = cause;
    return false;
}

bool folder_put(const char *dir, const char *name, const void *bytes, size_t size,
                enum durability durability)
{
    return put(dir, name, bytes, size, durability, false);
}

bool folder_put_secret(const char *dir, const char *name, const void *bytes, size_t size)
{
    return put(dir, name, bytes, size, WRITE_SYNCED, true);
}
