#include "health_socket.h"

#include "folder.h"

#include <kioskade/base/text.h>
#include <kioskade/store/health_file.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { WAITING_ASKERS = 16, PATIENCE_SECONDS = 2 };

/* The leading zero makes it an abstract name, which has no file. */
static struct sockaddr_un address_of(const char *dir)
{
    struct path real;
    const char *name = realpath(dir, real.text) ? real.text : dir;
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_format(address.sun_path + 1, sizeof(address.sun_path) - 1, "kioskade-health-%016" PRIx64,
                hash_bytes(HASH_START, name, strlen(name)));
    return address;
}

int health_listen(const char *dir)
{
    struct sockaddr_un address = address_of(dir);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0 || (bind(fd, (struct sockaddr *)&address, sizeof(address)) == 0 &&
                   listen(fd, WAITING_ASKERS) == 0))
        return fd;
    close(fd);
    return -1;
}

/* Any account can take an abstract name, so only those that may write the state are believed. */
static bool speaks_for(int fd, const char *dir, pid_t *daemon)
{
    struct ucred peer;
    struct stat folder;
    if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof(peer)}) != 0)
        return false;
    if (stat(dir, &folder) != 0 || (peer.uid != 0 && peer.uid != folder.st_uid))
        return false;
    *daemon = peer.pid;
    return true;
}

int health_connect(const char *dir, pid_t *daemon)
{
    static const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    struct sockaddr_un address = address_of(dir);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return -1;
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof(patience));
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience));
    if (connect(fd, (struct sockaddr *)&address, sizeof(address)) == 0 &&
        speaks_for(fd, dir, daemon))
        return fd;
    close(fd);
    return -1;
}
