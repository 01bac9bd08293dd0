#pragma once

#include <kioskade/base/clip.h>
#include <kioskade/draw/font.h>
#include <kioskade/draw/picture.h>

/* The fonts, pictures and sounds that one reading of the settings names. Naming one checks its
 * file, which blocks, and gives a place that a loader fills later. */
struct assets;

enum { ASSET_PATH_SIZE = 1024, FONT_MAX_MIB = 64, SOUND_MAX_MIB = 400 };
enum { EFFECT_MAX_SECONDS = 30, MUSIC_MAX_SECONDS = 600, ALL_SOUNDS_MAX_SECONDS = 1200 };

/* A thorough one also decodes each file as it is named, to find any damage. */
struct assets *assets_open(bool is_thorough);
void assets_close(struct assets *assets);
const struct typecase *assets_typecase(const struct assets *assets);

/* A line of an INI file. A file's name in it is from that file's folder. */
struct mention {
    const char *file;
    uint32_t line;
    const char *key, *value;
    struct problems *problems;
};

/* The largest box that a picture is drawn in, in hundredths of the screen's short side, and cut to
 * the screen. */
struct picture_need {
    int32_t w, h;
    bool covers;
};

enum { WHOLE_SCREEN = 10000 };

struct recording {
    struct clip *clip; /* NULL until it has arrived */
};

/* Each lasts as long as the assets. NULL after reporting an error. */
const struct picture *assets_picture(struct assets *assets, const struct mention *mention,
                                     struct picture_need need);
const struct recording *assets_sound(struct assets *assets, const struct mention *mention,
                                     int32_t most_seconds);
const struct font *assets_font(struct assets *assets, const struct mention *mention);

/* Warns if the value has a character that no font can draw. The font may be NULL. */
void assets_check_text(const struct assets *assets, const struct mention *mention,
                       const struct font *font);

size_t assets_count(const struct assets *assets);
const char *assets_path(const struct assets *assets, size_t index);
/* Forgets all that were named after there were so many. */
void assets_keep_first(struct assets *assets, size_t count);
