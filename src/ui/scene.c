#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/scene.h>

#include <string.h>

/* How much of a sliced picture's middle is kept. Longer means fewer, longer copies. */
enum { SLICE_MIDDLE = 64 };

void scene_begin(struct scene *scene, const struct scene_context *context)
{
    scene->context = *context;
    bool is_mirrored = language_is_right_to_left();
    scene->placement =
        (struct placement){is_mirrored, {is_mirrored ? context->size.w : 0, context->headroom}};
    scene->language = hash_bytes(HASH_START, language_chosen(), strlen(language_chosen()));
    scene->clip = scene_place(scene, scene_bounds(scene));
    scene->is_preload = false;
    scene->second_seat = (struct rect){0};
    scene->flashes_lamps = scene->is_serif = false;
    scene->page = scene->outlook = 0;
    scene->item_count = 0;
    scene->control_count = 0;
    scene->text_used = 0;
}

struct rect scene_bounds(const struct scene *scene)
{
    return (struct rect){0, 0, scene->context.size.w, scene->context.size.h};
}

bool scene_is_portrait(const struct scene *scene)
{
    return scene->context.size.h > scene->context.size.w;
}

int32_t scene_units(const struct scene *scene, double units)
{
    int32_t short_side = min32(scene->context.size.w, scene->context.size.h);
    return max32(1, (int32_t)(short_side * units / 100 + 0.5));
}

struct rect scene_place(const struct scene *scene, struct rect rect)
{
    const struct placement *placement = &scene->placement;
    rect.x = placement->origin.x + (placement->is_mirrored ? -rect.x - rect.w : rect.x);
    rect.y += placement->origin.y;
    return rect;
}

struct placement scene_unmirror(struct scene *scene, struct rect rect)
{
    struct placement previous = scene->placement;
    scene->placement.origin.x = scene_place(scene, rect).x - rect.x;
    scene->placement.is_mirrored = false;
    return previous;
}

void scene_restore(struct scene *scene, struct placement previous)
{
    scene->placement = previous;
}

enum text_align scene_align(const struct scene *scene, enum text_align align)
{
    if (!scene->placement.is_mirrored || align == ALIGN_CENTER)
        return align;
    return align == ALIGN_LEFT ? ALIGN_RIGHT : ALIGN_LEFT;
}

struct rect scene_enter_headroom(struct scene *scene)
{
    scene->context.size.h = scene->context.headroom;
    scene->placement.origin.y = 0;
    scene->clip = scene_bounds(scene);
    return scene->clip;
}

double scene_ease(const struct scene *scene, millis elapsed, millis duration)
{
    return scene->context.is_calm ? 1 : ease_out(progress(elapsed, duration));
}

struct rect scene_clip(struct scene *scene, struct rect clip)
{
    struct rect previous = scene->clip;
    scene->clip = rect_intersect(previous, scene_place(scene, clip));
    return previous;
}

void scene_unclip(struct scene *scene, struct rect previous)
{
    scene->clip = previous;
}

void scene_shift(struct scene *scene, struct point by)
{
    for (size_t i = 1; i < scene->item_count; i++) {
        struct item *item = &scene->items[i];
        item->rect = rect_offset(item->rect, by.x, by.y);
        item->visible = rect_intersect(rect_offset(item->visible, by.x, by.y), scene_bounds(scene));
    }
}

static uint64_t pair(uint32_t a, uint32_t b)
{
    return (uint64_t)a << 32 | b;
}

static uint64_t sprite_key(const struct scene *scene, const struct item *item)
{
    const struct art *art = &item->art;
    uint32_t repeats = (item->rect.w != item->source.w) + 2U * (item->rect.h != item->source.h);
    const uint64_t words[] = {
        (uintptr_t)art->paint,
        (uintptr_t)art->subject,
        pair(art->picture ? art->picture->edition : 0, (uint32_t)art->is_mask << 2 | repeats),
        pair(art->args[0], art->args[1]),
        pair(art->args[2], art->args[3]),
        pair(art->args[4], art->args[5]),
        pair((uint32_t)item->size.w, (uint32_t)item->size.h),
        pair((uint32_t)item->source.x, (uint32_t)item->source.y),
        pair((uint32_t)item->source.w, (uint32_t)item->source.h),
    };
    uint64_t key = hash_words(HASH_START, words, COUNT_OF(words));
    return art->text ? hash_bytes(key ^ scene->language, art->text, strlen(art->text)) : key;
}

static bool is_listed_already(const struct scene *scene, const struct item *newest)
{
    for (size_t i = scene->item_count - 1; i-- > 0;)
        if (scene->items[i].sprite_key == newest->sprite_key)
            return true;
    return false;
}

const char *scene_keep_text(struct scene *scene, const char *text)
{
    size_t size = strlen(text) + 1;
    if (scene->text_used + size > SCENE_TEXT_BYTES)
        return NULL;
    scene->text_used += size;
    return memcpy(&scene->text[scene->text_used - size], text, size);
}

static void add(struct scene *scene, struct rect rect, struct size size, struct rect source,
                const struct art *art, color tint)
{
    rect = scene_place(scene, rect);
    struct rect visible = rect_intersect(rect, scene->clip);
    if (rect_is_empty(visible) || rect_is_empty(source) || tint >> 24 == 0 ||
        scene->item_count == SCENE_ITEMS)
        return;
    struct item *item = &scene->items[scene->item_count++];
    *item = (struct item){rect, visible, tint, *art, size, source, 0};
    if (art->paint)
        item->sprite_key = sprite_key(scene, item);
    bool is_kept = !scene->is_preload || !is_listed_already(scene, item);
    if (is_kept && art->text)
        item->art.text = scene_keep_text(scene, art->text);
    if (!is_kept || (art->text && !item->art.text))
        scene->item_count--;
}

void scene_tiles(struct scene *scene, struct rect rect, struct size tile, struct art art,
                 color tint)
{
    add(scene, rect, tile, (struct rect){0, 0, tile.w, tile.h}, &art, tint);
}

void scene_art(struct scene *scene, struct rect rect, struct art art, color tint)
{
    scene_tiles(scene, rect, (struct size){rect.w, rect.h}, art, tint);
}

void scene_fill(struct scene *scene, struct rect rect, color tint)
{
    scene_art(scene, rect, (struct art){0}, tint);
}

/* Where one direction is cut, on the screen and on the art's canvas. */
struct cuts {
    int32_t count;
    int32_t screen[4], canvas[4];
};

static struct cuts cuts_along(int32_t length, int32_t inset)
{
    int32_t kept = 2 * inset + SLICE_MIDDLE;
    if (inset == 0 || length <= kept)
        return (struct cuts){1, {0, length}, {0, length}};
    return (struct cuts){3, {0, inset, length - inset, length}, {0, inset, kept - inset, kept}};
}

void scene_slices(struct scene *scene, struct rect rect, struct size inset, struct art art,
                  color tint)
{
    struct cuts x = cuts_along(rect.w, inset.w);
    struct cuts y = cuts_along(rect.h, inset.h);
    struct placement placement = scene_unmirror(scene, rect);
    for (int32_t j = 0; j < y.count; j++)
        for (int32_t i = 0; i < x.count; i++)
            add(scene,
                (struct rect){rect.x + x.screen[i], rect.y + y.screen[j],
                              x.screen[i + 1] - x.screen[i], y.screen[j + 1] - y.screen[j]},
                (struct size){x.canvas[x.count], y.canvas[y.count]},
                (struct rect){x.canvas[i], y.canvas[j], x.canvas[i + 1] - x.canvas[i],
                              y.canvas[j + 1] - y.canvas[j]},
                &art, tint);
    scene_restore(scene, placement);
}
