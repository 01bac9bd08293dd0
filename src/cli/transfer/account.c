#include "account.h"

#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static bool become(uid_t user, gid_t group)
{
    if (geteuid() != 0 || user == 0)
        return true;
    const struct passwd *account = getpwuid(user);
    return (account ? initgroups(account->pw_name, group) : setgroups(0, NULL)) == 0 &&
           setgid(group) == 0 && setuid(user) == 0;
}

bool account_run(uid_t user, gid_t group, void (*work)(void *data), void *data, size_t size)
{
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return false;
    memcpy(shared, data, size);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        if (!freopen("/dev/null", "r", stdin) || !become(user, group))
            _exit(1);
        work(shared);
        _exit(0);
    }
    int status = 1;
    bool has_ended = child > 0 && waitpid(child, &status, 0) == child && status == 0;
    if (has_ended)
        memcpy(data, shared, size);
    munmap(shared, size);
    return has_ended;
}
