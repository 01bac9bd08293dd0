/* The loader, as the thread that draws sees it. */
#include "loader_private.h"

#include <kioskade/base/language.h>
#include <kioskade/base/text.h>

#include <malloc.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

/* All pictures together may take the more of these. */
enum { LEAST_BUDGET_PIXELS = 16 << 20, BUDGET_SCREENS = 10 };

struct loader *loader_open(void)
{
    /* A thread's own arena keeps what its last picture took, whatever malloc_trim says. */
    mallopt(M_ARENA_MAX, 1);
    struct loader *loader = g_new0(struct loader, 1);
    g_mutex_init(&loader->lock);
    g_cond_init(&loader->changed);
    loader->news = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    loader->folders = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    loader->either = epoll_create1(EPOLL_CLOEXEC);
    epoll_ctl(loader->either, EPOLL_CTL_ADD, loader->news,
              &(struct epoll_event){.events = EPOLLIN});
    epoll_ctl(loader->either, EPOLL_CTL_ADD, loader->folders,
              &(struct epoll_event){.events = EPOLLIN});
    for (guint i = 0; i < MIN(WORKERS_LIMIT, g_get_num_processors()); i++)
        loader->workers[i] = g_thread_new("loader", loader_work, loader);
    return loader;
}

/* Ends a change that may give the workers something to do. */
static void wake_and_unlock(struct loader *loader)
{
    g_cond_broadcast(&loader->changed);
    g_mutex_unlock(&loader->lock);
}

void loader_close(struct loader *loader)
{
    g_mutex_lock(&loader->lock);
    loader->is_closing = true;
    wake_and_unlock(loader);
    for (size_t i = 0; i < WORKERS_LIMIT && loader->workers[i]; i++)
        g_thread_join(loader->workers[i]);
    close(loader->either);
    close(loader->folders);
    close(loader->news);
    g_cond_clear(&loader->changed);
    g_mutex_clear(&loader->lock);
    g_free(loader);
}

static void inherit(struct asset *asset, const struct assets *old)
{
    for (size_t i = 0; old && i < old->all->len; i++) {
        const struct asset *before = asset_at(old, i);
        if (before->yield.stamp != asset->yield.stamp || before->order.kind != asset->order.kind ||
            before->progress != ASSET_AT_REST || before->yield.fault.text[0])
            continue;
        asset->picture = picture_share(&before->picture);
        asset->recording.clip = clip_share(before->recording.clip);
        asset->order.size = before->order.size;
        return;
    }
}

void loader_adopt(struct loader *loader, struct assets *assets)
{
    g_mutex_lock(&loader->lock);
    for (size_t i = 0; i < assets->all->len; i++) {
        struct asset *asset = asset_at(assets, i);
        inherit(asset, loader->assets);
        if (asset->order.kind == ASSET_SOUND && !asset->recording.clip)
            asset->progress = ASSET_WAITING;
    }
    loader->assets = assets;
    loader->adoptions++;
    loader->must_look = true;
    loader->screen = (struct size){0};
    wake_and_unlock(loader);
}

static struct picture_size size_for(struct picture_need need, struct size screen, int64_t most)
{
    int32_t short_side = min32(screen.w, screen.h);
    struct size box = {min32(screen.w, short_side * need.w / 100),
                       min32(screen.h, short_side * need.h / 100)};
    /* What covers a box hangs over its edges. */
    int64_t pixels = (int64_t)box.w * box.h * (need.covers ? 2 : 1);
    return (struct picture_size){box, need.covers, MIN(pixels, most)};
}

/* The most pixels that one may have, if all are to fit the budget: the largest give way first. */
static int64_t fair_share(const struct assets *assets, struct size screen)
{
    int64_t budget = MAX(LEAST_BUDGET_PIXELS, (int64_t)screen.w * screen.h * BUDGET_SCREENS);
    for (int64_t most = budget;; most -= most / 8) {
        int64_t total = 0;
        for (size_t i = 0; i < assets->all->len; i++)
            total += size_for(asset_at(assets, i)->need, screen, most).most_pixels;
        if (total <= budget)
            return most;
    }
}

bool loader_fit(struct loader *loader, struct size screen)
{
    if (screen.w == loader->screen.w && screen.h == loader->screen.h)
        return false;
    loader->screen = screen;
    int64_t most = fair_share(loader->assets, screen);
    g_mutex_lock(&loader->lock);
    for (size_t i = 0; i < loader->assets->all->len; i++) {
        struct asset *asset = asset_at(loader->assets, i);
        struct picture_size size = size_for(asset->need, screen, most);
        if (asset->order.kind != ASSET_PICTURE || picture_size_equal(size, asset->order.size))
            continue;
        asset->order.size = size;
        if (asset->progress != ASSET_DECODING)
            asset->progress = ASSET_WAITING;
    }
    wake_and_unlock(loader);
    return true;
}

void loader_hurry(struct loader *loader, const struct picture *picture)
{
    struct asset *asset = (struct asset *)((const char *)picture - offsetof(struct asset, picture));
    g_mutex_lock(&loader->lock);
    asset->is_urgent = true;
    g_mutex_unlock(&loader->lock);
}

int loader_fd(const struct loader *loader)
{
    return loader->either;
}

/* After a fault, whatever was there before stays. */
static void take_yield(struct loader *loader, struct asset *asset)
{
    if (asset->yield.picture.pixels) {
        picture_clear(&asset->picture);
        asset->picture = picture_share(&asset->yield.picture);
    }
    asset->picture.edition = ++loader->editions;
    if (asset->yield.clip)
        asset->recording.clip = clip_share(asset->yield.clip);
    yield_release(&asset->yield);
    asset->progress = ASSET_AT_REST;
}

bool loader_collect(struct loader *loader)
{
    if (epoll_wait(loader->either, &(struct epoll_event){0}, 1, 0) <= 0)
        return false;
    char events[4096];
    bool has_changed = read(loader->folders, events, sizeof(events)) > 0;
    g_mutex_lock(&loader->lock);
    eventfd_read(loader->news, &(eventfd_t){0});
    bool has_news = loader->has_news;
    loader->has_news = false;
    loader->must_look = loader->must_look || has_changed;
    for (size_t i = 0; i < loader->assets->all->len; i++)
        if (asset_at(loader->assets, i)->progress == ASSET_DECODED)
            take_yield(loader, asset_at(loader->assets, i));
    wake_and_unlock(loader);
    return has_news;
}

bool loader_is_busy(struct loader *loader)
{
    g_mutex_lock(&loader->lock);
    bool is_busy = loader->has_news || loader_has_work(loader);
    g_mutex_unlock(&loader->lock);
    return is_busy;
}

bool loader_settle(struct loader *loader)
{
    g_mutex_lock(&loader->lock);
    while (loader_has_work(loader))
        g_cond_wait(&loader->changed, &loader->lock);
    bool has_news = loader->has_news;
    g_mutex_unlock(&loader->lock);
    return has_news;
}

struct health_report loader_report(struct loader *loader)
{
    struct health_report report = {true, TR_LATER("every picture, sound and font is in place")};
    size_t faults = 0, loading = 0;
    g_mutex_lock(&loader->lock);
    for (size_t i = 0; i < loader->assets->all->len; i++) {
        const struct asset *asset = asset_at(loader->assets, i);
        const char *fault = asset->is_missing
                                ? "it has gone missing; put it back before the next start or reload"
                                : asset->yield.fault.text;
        loading += asset->progress != ASSET_AT_REST;
        if (*fault && faults++ == 0)
            TEXT_FORMAT(report.text, "%s: %s: %s", asset->place, asset->order.path, fault);
    }
    g_mutex_unlock(&loader->lock);
    if (faults > 1)
        TEXT_APPEND(report.text, " (and %zu more)", faults - 1);
    if (faults == 0 && loading > 0)
        TEXT_COPY(report.text, "loading");
    text_make_printable(report.text);
    report.ok = faults == 0;
    return report;
}
