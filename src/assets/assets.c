#include "asset.h"

#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <unistd.h>

static void asset_free(void *data)
{
    struct asset *asset = data;
    picture_clear(&asset->picture);
    clip_release(asset->recording.clip);
    yield_release(&asset->yield);
    g_free(asset->place);
    g_free(asset);
}

struct assets *assets_open(bool is_thorough)
{
    struct assets assets = {is_thorough, typecase_open(),
                            g_ptr_array_new_with_free_func(asset_free)};
    return g_memdup2(&assets, sizeof(assets));
}

void assets_close(struct assets *assets)
{
    g_ptr_array_unref(assets->all);
    typecase_close(assets->typecase);
    g_free(assets);
}

const struct typecase *assets_typecase(const struct assets *assets)
{
    return assets->typecase;
}

static bool check_sound(const struct assets *assets, struct asset *asset, int fd,
                        struct complaint *why)
{
    if (!sound_file_check(fd, asset->order.most_seconds, &asset->seconds, why))
        return false;
    double seconds = asset->seconds;
    for (size_t i = 0; i < assets->all->len; i++)
        seconds += asset_at(assets, i)->seconds;
    return seconds <= ALL_SOUNDS_MAX_SECONDS ||
           complain(why,
                    "with it the cabinet's sounds pass the limit of %d minutes in all; "
                    "shorten the music, or use one file for several machines",
                    ALL_SOUNDS_MAX_SECONDS / 60);
}

static bool check_contents(struct assets *assets, struct asset *asset, int fd,
                           struct complaint *why)
{
    if (asset->order.kind == ASSET_PICTURE)
        return picture_check(fd, why);
    if (asset->order.kind == ASSET_SOUND)
        return check_sound(assets, asset, fd, why);
    asset->font = typecase_add(assets->typecase, fd);
    return asset->font || complain(why, "it cannot be read as a font; name a .ttf or .otf file");
}

static bool check(struct assets *assets, struct asset *asset, struct complaint *why)
{
    enum { TRIAL_SIDE = 64 };
    int fd = asset_file_open(&asset->order, &asset->yield.stamp, why);
    if (fd < 0)
        return false;
    bool is_sound = check_contents(assets, asset, fd, why);
    close(fd);
    if (!is_sound || !assets->is_thorough || asset->order.kind == ASSET_FONT)
        return is_sound;
    struct order trial = asset->order;
    trial.size = (struct picture_size){{TRIAL_SIDE, TRIAL_SIDE}, false, INT32_MAX};
    struct yield yield = asset_file_decode(&trial);
    yield_release(&yield);
    *why = yield.fault;
    return !why->text[0];
}

static struct asset *find(const struct assets *assets, const struct order *order)
{
    for (size_t i = 0; i < assets->all->len; i++) {
        const struct order *other = &asset_at(assets, i)->order;
        if (other->kind == order->kind && other->most_seconds == order->most_seconds &&
            text_equal(other->path, order->path))
            return asset_at(assets, i);
    }
    return NULL;
}

static struct asset *name(struct assets *assets, const struct mention *at, struct order order)
{
    if (!*at->value) {
        problems_error(at->problems, at->file, at->line,
                       "%s: the value is missing; it should be a file's name", at->key);
        return NULL;
    }
    if (!paths_beside(at->file, at->value, order.path, sizeof(order.path))) {
        problems_error(at->problems, at->file, at->line,
                       "%s: the path is too long; the limit is %d bytes", at->key,
                       ASSET_PATH_SIZE - 1);
        return NULL;
    }
    struct asset *asset = find(assets, &order);
    if (asset)
        return asset;
    asset = g_new0(struct asset, 1);
    asset->order = order;
    struct complaint why;
    if (!check(assets, asset, &why)) {
        problems_error(at->problems, at->file, at->line, "%s: %s: %s", at->key, order.path,
                       why.text);
        asset_free(asset);
        return NULL;
    }
    asset->place = g_strdup_printf("%s:%" PRIu32 ": %s", at->file, at->line, at->key);
    g_ptr_array_add(assets->all, asset);
    return asset;
}

const struct picture *assets_picture(struct assets *assets, const struct mention *mention,
                                     struct picture_need need)
{
    struct asset *asset = name(assets, mention, (struct order){.kind = ASSET_PICTURE});
    if (!asset)
        return NULL;
    asset->need = (struct picture_need){max32(asset->need.w, need.w), max32(asset->need.h, need.h),
                                        asset->need.covers || need.covers};
    return &asset->picture;
}

const struct recording *assets_sound(struct assets *assets, const struct mention *mention,
                                     int32_t most_seconds)
{
    const struct asset *asset =
        name(assets, mention, (struct order){ASSET_SOUND, .most_seconds = most_seconds});
    return asset ? &asset->recording : NULL;
}

const struct font *assets_font(struct assets *assets, const struct mention *mention)
{
    const struct asset *asset = name(assets, mention, (struct order){.kind = ASSET_FONT});
    return asset ? asset->font : NULL;
}

void assets_check_text(const struct assets *assets, const struct mention *mention,
                       const struct font *font)
{
    struct font_gap gap =
        font_find_gap(font ? font : typecase_font(assets->typecase, FONT_BOLD), mention->value);
    if (gap.package)
        problems_warning(mention->problems, mention->file, mention->line,
                         "%s: no installed font has \"%s\", so it cannot be shown; sudo apt "
                         "install %s",
                         mention->key, gap.character, gap.package);
}

size_t assets_count(const struct assets *assets)
{
    return assets->all->len;
}

const char *assets_path(const struct assets *assets, size_t index)
{
    return asset_at(assets, index)->order.path;
}

void assets_keep_first(struct assets *assets, size_t count)
{
    g_ptr_array_set_size(assets->all, (gint)count);
}
