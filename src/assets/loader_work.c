/* The loader's threads. */
#include "loader_private.h"

#include <kioskade/base/paths.h>

#include <libgen.h>
#include <malloc.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

struct asset *loader_next_asset(const struct loader *loader)
{
    struct asset *first = NULL;
    for (size_t i = 0; loader->assets && i < loader->assets->all->len; i++) {
        struct asset *asset = asset_at(loader->assets, i);
        if (asset->progress == ASSET_WAITING && (!first || asset->is_urgent > first->is_urgent))
            first = asset;
    }
    return first;
}

bool loader_has_work(const struct loader *loader)
{
    return loader->must_look || loader->working > 0 || loader_next_asset(loader);
}

static void tell(struct loader *loader)
{
    loader->has_news = true;
    eventfd_write(loader->news, 1);
}

/* If the folder has gone too, its return is seen from the nearest one above. */
static void watch_folder(int watcher, char *path)
{
    const uint32_t events = IN_CREATE | IN_CLOSE_WRITE | IN_DELETE | IN_MOVE | IN_DELETE_SELF |
                            IN_MOVE_SELF | IN_ONLYDIR;
    do
        path = dirname(path);
    while (inotify_add_watch(watcher, path, events) < 0 && strlen(path) > 1);
}

static void look(struct loader *loader)
{
    uint64_t adoption = loader->adoptions;
    loader->must_look = false;
    for (size_t i = 0; adoption == loader->adoptions && i < loader->assets->all->len; i++) {
        struct asset *asset = asset_at(loader->assets, i);
        struct order order = asset->order, spare = order;
        g_mutex_unlock(&loader->lock);
        watch_folder(loader->folders, spare.path);
        struct stat status;
        bool is_missing = stat(order.path, &status) != 0;
        g_mutex_lock(&loader->lock);
        if (adoption != loader->adoptions)
            return;
        if (asset->is_missing != is_missing)
            tell(loader);
        asset->is_missing = is_missing;
        if (!is_missing && asset->progress != ASSET_DECODING && asset->yield.fault.text[0] &&
            asset->yield.stamp != paths_stamp(&status))
            asset->progress = ASSET_WAITING;
    }
}

static void decode(struct loader *loader, struct asset *asset)
{
    uint64_t adoption = loader->adoptions;
    struct order order = asset->order;
    asset->progress = ASSET_DECODING;
    g_mutex_unlock(&loader->lock);
    struct yield yield = asset_file_decode(&order);
    g_mutex_lock(&loader->lock);
    if (adoption != loader->adoptions) {
        yield_release(&yield);
        return;
    }
    yield_release(&asset->yield);
    asset->yield = yield;
    asset->progress =
        picture_size_equal(order.size, asset->order.size) ? ASSET_DECODED : ASSET_WAITING;
    tell(loader);
}

void *loader_work(void *data)
{
    struct loader *loader = data;
    g_mutex_lock(&loader->lock);
    while (!loader->is_closing) {
        struct asset *asset = loader_next_asset(loader);
        /* One look at a time, or an older answer could overwrite a newer. */
        bool looks = loader->must_look && !loader->is_looking;
        if (!looks && !asset) {
            g_cond_wait(&loader->changed, &loader->lock);
            continue;
        }
        loader->working++;
        if (looks) {
            loader->is_looking = true;
            look(loader);
            loader->is_looking = false;
        } else {
            decode(loader, asset);
        }
        if (!looks && !loader_next_asset(loader)) {
            /* A decoder's memory would otherwise stay ours for the year. */
            g_mutex_unlock(&loader->lock);
            malloc_trim(0);
            g_mutex_lock(&loader->lock);
        }
        loader->working--;
        g_cond_broadcast(&loader->changed);
    }
    g_mutex_unlock(&loader->lock);
    return NULL;
}
