#pragma once

#include <kioskade/ui/scene.h>

/* An item's art, rasterised and turned to face the way the panel does. */
struct sprite {
    struct sprite *next; /* the cache's own, with the next three */
    uint64_t key, last_used, last_warmed;

    struct rect ink; /* the part that is kept, without any transparent border; may be empty */
    bool is_mask;    /* one byte a pixel, else premultiplied ARGB */
    bool is_solid;   /* no pixel is the least bit transparent */
    bool is_uniform; /* every pixel is the same */
    uint8_t *pixels;
    size_t stride; /* 0 if all rows are alike, and one is kept */
    size_t bytes;  /* what it costs to keep */
};

struct sprite *sprite_rasterise(const struct item *item, enum rotation rotation);
void sprite_destroy(struct sprite *sprite);

enum { SPRITE_BUCKETS = 2048 };

/* Zeroed, it is empty. */
struct sprite_cache {
    struct sprite *buckets[SPRITE_BUCKETS];
    size_t bytes, budget;
    uint64_t frame;
};

void sprite_cache_clear(struct sprite_cache *cache);

/* NULL if the item has not been rasterised. */
struct sprite *sprite_cache_find(struct sprite_cache *cache, const struct item *item);
struct sprite *sprite_cache_get(struct sprite_cache *cache, const struct item *item,
                                enum rotation rotation);

/* Drops the sprites unused for longest until the budget is met, sparing those of this frame. */
void sprite_cache_end_frame(struct sprite_cache *cache);
