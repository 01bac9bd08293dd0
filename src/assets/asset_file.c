#include "asset.h"

#include <kioskade/base/paths.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *wanted, *cure, *hint;
    int most_mib;
} kinds[] = {
    [ASSET_PICTURE] = {"a PNG, JPEG or SVG file", "scale the picture down", "", PICTURE_MAX_MIB},
    [ASSET_SOUND] = {"a WAV, Ogg or FLAC file", "save it as an Ogg file",
                     ", or write none for silence", SOUND_MAX_MIB},
    [ASSET_FONT] = {"a .ttf or .otf file", "choose a smaller font",
                    ": it must be a file, not a font's name", FONT_MAX_MIB},
};

/* Windows minds no letter case, and hides the ends of names. */
static bool refuse_absent(const struct order *order, struct complaint *why)
{
    g_autofree char *folder = g_path_get_dirname(order->path);
    g_autofree char *name = g_path_get_basename(order->path);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    size_t length = strlen(name);
    for (const char *file; files && (file = g_dir_read_name(files));)
        if (g_ascii_strncasecmp(file, name, length) == 0 && strcmp(file, name) != 0 &&
            (file[length] == '\0' || file[length] == '.'))
            return complain(why, "there is no such file; did you mean %s?", file);
    if (strchr(name, '\\'))
        return complain(
            why, "there is no such file; copy it beside this file, and write / between folders");
    return complain(why, "there is no such file; check its name and folder%s",
                    kinds[order->kind].hint);
}

static bool refuse_unopened(const struct order *order, struct complaint *why)
{
    if (errno == ENOENT || errno == ENOTDIR)
        return refuse_absent(order, why);
    if (errno == EACCES)
        return complain(why, "permission is denied; let everyone read it and its folder");
    return complain(why, "it cannot be opened (%s); check its name", g_strerror(errno));
}

/* Merely opening a device can set it going, so this comes first. */
static bool look_at(const struct order *order, uint64_t *stamp, struct complaint *why)
{
    struct stat status;
    if (stat(order->path, &status) != 0)
        return refuse_unopened(order, why);
    *stamp = paths_stamp(&status);
    if (!S_ISREG(status.st_mode))
        return complain(why, "it is %s; name %s",
                        S_ISDIR(status.st_mode) ? "a folder" : "a device, pipe or socket",
                        kinds[order->kind].wanted);
    if (status.st_size > (off_t)kinds[order->kind].most_mib << 20)
        return complain(why, "the file is over the limit of %d MiB; %s",
                        kinds[order->kind].most_mib, kinds[order->kind].cure);
    return status.st_size > 0 || complain(why, "the file is empty; copy it again");
}

int asset_file_open(const struct order *order, uint64_t *stamp, struct complaint *why)
{
    if (!look_at(order, stamp, why))
        return -1;
    int fd = open(order->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0)
        refuse_unopened(order, why);
    return fd;
}

struct yield asset_file_decode(const struct order *order)
{
    struct yield yield = {0};
    int fd = asset_file_open(order, &yield.stamp, &yield.fault);
    if (fd < 0)
        return yield;
    if (order->kind == ASSET_PICTURE)
        picture_decode(&yield.picture, fd, order->size, &yield.fault);
    else
        yield.clip = sound_file_decode(fd, order->most_seconds, &yield.fault);
    close(fd);
    return yield;
}

void yield_release(struct yield *yield)
{
    picture_clear(&yield->picture);
    clip_release(yield->clip);
    yield->clip = NULL;
}
