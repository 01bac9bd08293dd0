#include "card.h"

#include <kioskade/base/text.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool legacy_is_demanded(void)
{
    const char *value = getenv("KIOSKADE_LEGACY_KMS");
    return value && text_equal(value, "1");
}

int card_open(struct card *card, const char *path)
{
    *card = (struct card){0};
    TEXT_COPY(card->path, path);
    card->fd = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    if (card->fd < 0)
        return errno;

    drmVersion *version = drmGetVersion(card->fd);
    if (version)
        TEXT_COPY(card->driver, version->name);
    drmFreeVersion(version);

    drmSetClientCap(card->fd, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    card->atomic =
        !legacy_is_demanded() && drmSetClientCap(card->fd, DRM_CLIENT_CAP_ATOMIC, 1) == 0;
    card->resources = drmModeGetResources(card->fd);
    return 0;
}

bool card_share(struct card *copy, const struct card *card)
{
    *copy = *card;
    copy->fd = card->fd < 0 ? -1 : fcntl(card->fd, F_DUPFD_CLOEXEC, 0);
    copy->resources = copy->fd < 0 ? NULL : drmModeGetResources(copy->fd);
    if (copy->resources)
        return true;
    card_close(copy);
    return false;
}

void card_close(struct card *card)
{
    drmModeFreeResources(card->resources);
    if (card->fd >= 0)
        close(card->fd);
    *card = (struct card){.fd = -1};
}

const char *card_name(const struct card *card)
{
    const char *slash = strrchr(card->path, '/');
    return slash ? slash + 1 : card->path;
}

bool card_is_called(const struct card *card, const char *name)
{
    if (name[0] != '/')
        return strcasecmp(name, card_name(card)) == 0 || strcasecmp(name, card->driver) == 0;
    struct stat named;
    struct stat ours;
    return stat(name, &named) == 0 && stat(card->path, &ours) == 0 && S_ISCHR(named.st_mode) &&
           named.st_rdev == ours.st_rdev;
}

bool card_take_master(const struct card *card)
{
    return drmIsMaster(card->fd) || drmSetMaster(card->fd) == 0;
}

static struct property property_read(const drmModePropertyRes *kind, uint64_t value)
{
    struct property property = {.id = kind->prop_id, .value = value};
    for (int i = 0; i < kind->count_enums; i++)
        if (kind->enums[i].value == value)
            TEXT_COPY(property.choice, kind->enums[i].name);
    return property;
}

struct property card_property(const struct card *card, uint32_t object, const char *name)
{
    struct property found = {0};
    drmModeObjectProperties *all =
        drmModeObjectGetProperties(card->fd, object, DRM_MODE_OBJECT_ANY);
    for (uint32_t i = 0; all && i < all->count_props && !found.id; i++) {
        drmModePropertyRes *kind = drmModeGetProperty(card->fd, all->props[i]);
        if (kind && text_equal(kind->name, name))
            found = property_read(kind, all->prop_values[i]);
        drmModeFreeProperty(kind);
    }
    drmModeFreeObjectProperties(all);
    return found;
}
