#include "sprite.h"

#include <kioskade/base/memory.h>

#include <malloc.h>
#include <stdlib.h>

/* Longer than most animations take to come round again. */
enum { RECENT_FRAMES = 128 };

/* What is dropped first comes first. */
enum standing { STANDING_STALE, STANDING_FORESEEN, STANDING_RECENT };

struct candidate {
    uint64_t worth;
    struct sprite *sprite;
};

static struct sprite **link_to(struct sprite_cache *cache, uint64_t key)
{
    struct sprite **link = &cache->buckets[key % SPRITE_BUCKETS];
    while (*link && (*link)->key != key)
        link = &(*link)->next;
    return link;
}

static void drop(struct sprite_cache *cache, struct sprite **link)
{
    struct sprite *sprite = *link;
    *link = sprite->next;
    cache->bytes -= sprite->bytes;
    cache->count--;
    sprite_destroy(sprite);
}

void sprite_cache_reset(struct sprite_cache *cache, size_t budget)
{
    for (size_t i = 0; i < SPRITE_BUCKETS; i++)
        while (cache->buckets[i])
            drop(cache, &cache->buckets[i]);
    cache->budget = budget;
    /* A new sprite's zeros must mean that it was never shown or listed. */
    cache->frame = 1;
    sprite_cache_begin_list(cache);
    sprite_cache_end_frame(cache);
}

static struct sprite *find_or_make(struct sprite_cache *cache, const struct item *item,
                                   enum rotation rotation)
{
    struct sprite **link = link_to(cache, item->sprite_key);
    if (!*link) {
        *link = sprite_rasterise(item, rotation);
        (*link)->key = item->sprite_key;
        cache->bytes += (*link)->bytes;
        cache->count++;
    }
    return *link;
}

struct sprite *sprite_cache_get(struct sprite_cache *cache, const struct item *item,
                                enum rotation rotation)
{
    struct sprite *sprite = find_or_make(cache, item, rotation);
    sprite->last_shown = cache->frame;
    return sprite;
}

static uint64_t worth_of(const struct sprite_cache *cache, const struct sprite *sprite)
{
    enum { STANDING_SHIFT = 62 };
    uint32_t urgency = UINT32_MAX - sprite->place;
    if (sprite->last_shown >= cache->list && sprite->last_shown + RECENT_FRAMES > cache->frame)
        return (uint64_t)STANDING_RECENT << STANDING_SHIFT | sprite->last_shown;
    if (sprite->list == cache->list)
        return (uint64_t)STANDING_FORESEEN << STANDING_SHIFT | urgency;
    uint64_t last_wanted = sprite->last_shown > sprite->list ? sprite->last_shown : sprite->list;
    /* What came early in the last list is the likeliest to be further down this one. */
    return (uint64_t)STANDING_STALE << STANDING_SHIFT | last_wanted << 20 | urgency >> 12;
}

static int compare_worth(const void *a, const void *b)
{
    uint64_t left = ((const struct candidate *)a)->worth,
             right = ((const struct candidate *)b)->worth;
    return (left > right) - (left < right);
}

/* The last frame's layers point to its sprites, so those stay. */
static void shrink_to(struct sprite_cache *cache, size_t bytes)
{
    struct candidate *candidates = memory_resize(NULL, cache->count, sizeof(*candidates));
    size_t count = 0;
    for (size_t i = 0; i < SPRITE_BUCKETS; i++)
        for (struct sprite *sprite = cache->buckets[i]; sprite; sprite = sprite->next)
            if (sprite->last_shown < cache->last_frame)
                candidates[count++] = (struct candidate){worth_of(cache, sprite), sprite};
    qsort(candidates, count, sizeof(*candidates), compare_worth);
    for (size_t i = 0; i < count && cache->bytes > bytes; i++)
        drop(cache, link_to(cache, candidates[i].sprite->key));
    free(candidates);
}

/* The rest is left for what cannot be foreseen, so that a frame seldom has to make room. */
static size_t list_budget(const struct sprite_cache *cache)
{
    return cache->budget / 16 * 15;
}

void sprite_cache_end_frame(struct sprite_cache *cache)
{
    cache->last_frame = cache->frame++;
    if (cache->bytes > cache->budget)
        shrink_to(cache, list_budget(cache));
}

void sprite_cache_begin_list(struct sprite_cache *cache)
{
    cache->list = cache->frame++;
    cache->listed_bytes = 0;
}

bool sprite_cache_list(struct sprite_cache *cache, const struct item *item, enum rotation rotation)
{
    const struct sprite *kept = *link_to(cache, item->sprite_key);
    if (cache->listed_bytes + (kept ? kept->bytes : sprite_most_bytes(item)) > list_budget(cache))
        return false;
    bool is_new = !kept;
    struct sprite *sprite = find_or_make(cache, item, rotation);
    if (sprite->list != cache->list) {
        sprite->list = cache->list;
        sprite->place = (uint32_t)cache->listed_bytes;
        cache->listed_bytes += sprite->bytes;
    }
    if (cache->bytes > list_budget(cache) + cache->budget / 64) {
        shrink_to(cache, list_budget(cache));
        /* Small sprites leave holes in the heap, which the large ones that follow cannot fill. */
        malloc_trim(0);
    }
    return is_new;
}
