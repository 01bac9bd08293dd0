#include "sprite.h"

/* Drops every sprite last used at or before the frame. */
static void drop_until(struct sprite_cache *cache, uint64_t frame)
{
    for (size_t i = 0; i < SPRITE_BUCKETS; i++) {
        for (struct sprite **link = &cache->buckets[i]; *link;) {
            struct sprite *sprite = *link;
            if (sprite->last_used > frame) {
                link = &sprite->next;
                continue;
            }
            *link = sprite->next;
            cache->bytes -= sprite->bytes;
            sprite_destroy(sprite);
        }
    }
}

void sprite_cache_clear(struct sprite_cache *cache)
{
    drop_until(cache, UINT64_MAX);
}

struct sprite *sprite_cache_find(struct sprite_cache *cache, const struct item *item)
{
    struct sprite *sprite = cache->buckets[item->sprite_key % SPRITE_BUCKETS];
    while (sprite && sprite->key != item->sprite_key)
        sprite = sprite->next;
    if (sprite)
        sprite->last_used = cache->frame;
    return sprite;
}

struct sprite *sprite_cache_get(struct sprite_cache *cache, const struct item *item,
                                enum rotation rotation)
{
    struct sprite *sprite = sprite_cache_find(cache, item);
    if (sprite)
        return sprite;
    struct sprite **bucket = &cache->buckets[item->sprite_key % SPRITE_BUCKETS];
    sprite = sprite_rasterise(item, rotation);
    sprite->key = item->sprite_key;
    sprite->last_used = cache->frame;
    sprite->next = *bucket;
    *bucket = sprite;
    cache->bytes += sprite->bytes;
    return sprite;
}

void sprite_cache_end_frame(struct sprite_cache *cache)
{
    while (cache->bytes > cache->budget) {
        uint64_t oldest = cache->frame;
        for (size_t i = 0; i < SPRITE_BUCKETS; i++)
            for (const struct sprite *sprite = cache->buckets[i]; sprite; sprite = sprite->next)
                if (sprite->last_used < oldest)
                    oldest = sprite->last_used;
        if (oldest == cache->frame)
            break;
        drop_until(cache, oldest);
    }
    cache->frame++;
}
