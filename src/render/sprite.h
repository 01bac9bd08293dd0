#pragma once

#include <kioskade/ui/scene.h>

/* An item's art, rasterised and turned to face the way the panel does. */
struct sprite {
    struct sprite *next; /* the cache's own, with the next four */
    uint64_t key, last_shown;
    uint64_t list;  /* the last that it was on */
    uint32_t place; /* there; the lower, the more urgent */

    struct rect ink; /* the part that is kept, without any transparent border; may be empty */
    bool is_mask;    /* one byte a pixel, else premultiplied ARGB */
    bool is_solid;   /* no pixel is the least bit transparent */
    bool is_uniform; /* every pixel is the same */
    uint8_t *pixels;
    size_t stride; /* 0 if all rows are alike, and one is kept */
    size_t bytes;  /* what it costs to keep */
};

struct sprite *sprite_rasterise(const struct item *item, enum rotation rotation);
/* About what it would cost to keep if nothing could be cropped. */
size_t sprite_most_bytes(const struct item *item);
void sprite_destroy(struct sprite *sprite);

enum { SPRITE_BUCKETS = 2048 };

/* Keeps what was lately shown, then what the newest list foresees, and then what is left over.
 * Zero it, and reset it before use. */
struct sprite_cache {
    struct sprite *buckets[SPRITE_BUCKETS];
    size_t count, bytes, budget, listed_bytes;
    uint64_t frame, last_frame, list; /* frames and lists are numbered in one series */
};

/* Drops every sprite. */
void sprite_cache_reset(struct sprite_cache *cache, size_t budget);

/* For the frame in hand. It lasts until the end of the next frame that does not show it. */
struct sprite *sprite_cache_get(struct sprite_cache *cache, const struct item *item,
                                enum rotation rotation);
void sprite_cache_end_frame(struct sprite_cache *cache);

/* Between frames: what is wanted soon, the most urgent first, for as far as there is room. True if
 * the item had to be rasterised. */
void sprite_cache_begin_list(struct sprite_cache *cache);
bool sprite_cache_list(struct sprite_cache *cache, const struct item *item, enum rotation rotation);
