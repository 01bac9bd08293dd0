#pragma once

#include <kioskade/assets/assets.h>

#include <glib.h>

enum asset_kind { ASSET_PICTURE, ASSET_SOUND, ASSET_FONT };

/* What is to be made of a file. Plain data, for a thread to take away. */
struct order {
    enum asset_kind kind;
    char path[ASSET_PATH_SIZE];
    struct picture_size size;
    int32_t most_seconds;
};

/* What came of it. */
struct yield {
    struct picture picture;
    struct clip *clip;
    uint64_t stamp;         /* of the file as it was read */
    struct complaint fault; /* empty if all went well */
};

enum asset_progress { ASSET_AT_REST, ASSET_WAITING, ASSET_DECODING, ASSET_DECODED };

struct asset {
    struct order order;
    char *place; /* "FILE:LINE: KEY", where it is first named */
    struct picture_need need;
    double seconds;

    /* What its users were given. Only the thread that draws may touch these. */
    struct picture picture;
    struct recording recording;
    const struct font *font;

    /* Once a loader has it, these and the order are under the loader's lock. */
    enum asset_progress progress;
    bool is_urgent, is_missing;
    struct yield yield;
};

struct assets {
    bool is_thorough;
    struct typecase *typecase;
    GPtrArray *all;
};

static inline struct asset *asset_at(const struct assets *assets, size_t index)
{
    return assets->all->pdata[index];
}

/* asset_file.c. The first returns a descriptor, or -1. */
int asset_file_open(const struct order *order, uint64_t *stamp, struct complaint *why);
struct yield asset_file_decode(const struct order *order);
/* Leaves the stamp and the fault. */
void yield_release(struct yield *yield);

/* sound_file.c */
bool sound_file_check(int fd, int32_t most_seconds, double *seconds, struct complaint *why);
struct clip *sound_file_decode(int fd, int32_t most_seconds, struct complaint *why);
