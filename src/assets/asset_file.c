#include "asset.h"

#include <kioskade/base/paths.h>

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static const struct {
    const char *wanted, *cure;
    int most_mib;
} kinds[] = {
    [ASSET_PICTURE] = {"a PNG, JPEG or SVG file", "scale the picture down", PICTURE_MAX_MIB},
    [ASSET_SOUND] = {"a WAV, Ogg or FLAC file", "save it as an Ogg file", SOUND_MAX_MIB},
    [ASSET_FONT] = {"a .ttf or .otf file", "choose a smaller font", FONT_MAX_MIB},
};

static bool refuse_unopened(struct complaint *why)
{
    if (errno == ENOENT || errno == ENOTDIR)
        return complain(why, "there is no such file; check its name and folder");
    if (errno == EACCES)
        return complain(why, "permission is denied; let everyone read it and its folder");
    return complain(why, "it cannot be opened (%s); check its name", g_strerror(errno));
}

/* Merely opening a device can set it going, so this comes first. */
static bool look_at(const struct order *order, uint64_t *stamp, struct complaint *why)
{
    struct stat status;
    if (stat(order->path, &status) != 0)
        return refuse_unopened(why);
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
        refuse_unopened(why);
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
