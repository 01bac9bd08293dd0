#pragma once

#include "asset.h"

#include <kioskade/assets/loader.h>

enum { WORKERS_LIMIT = 2 };

struct loader {
    GThread *workers[WORKERS_LIMIT];
    int news, folders; /* an eventfd and an inotify */
    int either;        /* an epoll of those two */
    struct size screen;
    uint32_t editions;

    GMutex lock; /* never held for a disk or a decoder */
    GCond changed;
    struct assets *assets;
    uint64_t adoptions; /* a worker drops what it made for earlier assets */
    int32_t working;
    bool must_look, is_looking, has_news, is_closing;
};

static inline bool picture_size_equal(struct picture_size a, struct picture_size b)
{
    return a.box.w == b.box.w && a.box.h == b.box.h && a.covers == b.covers &&
           a.most_pixels == b.most_pixels;
}

/* These two need the lock. */
struct asset *loader_next_asset(const struct loader *loader);
bool loader_has_work(const struct loader *loader);

/* A thread, given the loader. */
void *loader_work(void *data);
