#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *kioskade_version(void)
{
    return KIOSKADE_VERSION;
}

const char *paths_config_file(void)
{
    return KIOSKADE_CONFIG_FILE;
}

const char *paths_state_dir(void)
{
    return "/var/lib/kioskade";
}

const char *paths_data_dir(void)
{
    const char *chosen = getenv("KIOSKADE_DATA");
    if (chosen && *chosen)
        return chosen;

    static char dir[PATH_MAX];
    char program[PATH_MAX] = "";
    if (dir[0] == '\0' && readlink("/proc/self/exe", program, sizeof(program) - 1) > 0) {
        char *folder = dirname(program);
        TEXT_FORMAT(dir, "%s/data", folder);
        if (access(dir, F_OK) != 0)
            TEXT_FORMAT(dir, "%s/share/kioskade", dirname(folder));
    }
    return dir[0] ? dir : "/usr/share/kioskade";
}

/* ProtectHome= and PrivateTmp=, in kioskade.service. */
const char *paths_hidden_from_service(const char *path)
{
    static const char *const hidden[] = {"/home", "/root", "/run/user", "/tmp", "/var/tmp"};
    for (size_t i = 0; i < sizeof(hidden) / sizeof(hidden[0]); i++)
        if (text_starts_with(path, hidden[i]) && path[strlen(hidden[i])] == '/')
            return hidden[i];
    return NULL;
}

bool paths_beside(const char *file, const char *name, char *path, size_t size)
{
    const char *slash = strrchr(file, '/');
    size_t folder = slash && *name != '/' ? (size_t)(slash + 1 - file) : 0;
    text_format(path, size, "%.*s%s", (int)folder, file, name);
    return folder + strlen(name) < size;
}

uint64_t paths_stamp(const struct stat *status)
{
    /* cp -p keeps the time of modification, but nothing keeps the time of change. */
    const uint64_t words[] = {status->st_dev, status->st_ino, (uint64_t)status->st_size,
                              (uint64_t)status->st_ctim.tv_sec, (uint64_t)status->st_ctim.tv_nsec};
    return hash_words(HASH_START, words, sizeof(words) / sizeof(words[0]));
}
