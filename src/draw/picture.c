#include "png_file.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/draw/picture.h>

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WHY_SIZE = 160 };

/* A smaller copy this much older than its picture was made from one that has since been replaced.
 */
enum { STALE_SECONDS = 300 };

static bool decodes(const struct png_file *file, char *why, size_t size)
{
    struct png_rows *rows = png_rows_create(file);
    tint *row = memory_zeroed((size_t)file->w, sizeof(*row));
    bool readable = true;
    for (int32_t y = 0; readable && y < file->h; y++)
        readable = png_rows_next(rows, row);
    if (!readable)
        text_format(why, size, "the file is damaged (%s); save it again as a PNG",
                    png_rows_fault(rows));
    free(row);
    png_rows_destroy(rows);
    return readable;
}

bool picture_check(const char *path, bool thorough, char *why, size_t size)
{
    struct png_file file;
    if (!png_file_open(&file, path, why, size))
        return false;
    bool sound =
        png_file_check_chunks(&file, why, size) && (!thorough || decodes(&file, why, size));
    png_file_close(&file);
    return sound;
}

/* An old file moved into place keeps its time of modification, but not its time of change. */
static bool stands_in(const struct png_file *copy, const struct png_file *file,
                      struct placement place)
{
    bool same_shape = abs(copy->w * file->h - copy->h * file->w) <= file->w + file->h;
    return same_shape && copy->w >= place.w && copy->h >= place.h && copy->w < file->w &&
           difftime(file->modified, copy->modified) <= STALE_SECONDS &&
           difftime(file->changed, copy->changed) <= STALE_SECONDS;
}

/* Swaps the file for the smallest of its copies that is large enough, if there is one. */
static void prefer_smaller_copy(struct png_file *file, const char *path, struct placement place)
{
    static const int sizes[] = {96, 192, 384};
    const char *suffix = strrchr(path, '.');
    for (size_t i = 0; suffix && i < COUNT_OF(sizes); i++) {
        char name[PATH_MAX], why[WHY_SIZE];
        TEXT_FORMAT(name, "%.*s@%d%s", (int)(suffix - path), path, sizes[i], suffix);
        struct png_file copy;
        if (!png_file_open(&copy, name, why, sizeof(why)))
            continue;
        if (stands_in(&copy, file, place) && png_file_check_chunks(&copy, why, sizeof(why))) {
            png_file_close(file);
            *file = copy;
            return;
        }
        png_file_close(&copy);
    }
}

/* Pictures of this size are icons and clip art, which suit crisp edges. */
static bool is_icon(const struct png_file *file)
{
    return file->w >= 32 && file->w <= 256 && file->h >= 32 && file->h <= 256;
}

static bool draw_file(const struct canvas *canvas, const struct png_file *file,
                      struct placement place)
{
    struct raster raster = {file->w, file->h, png_rows_next, png_rows_create(file)};
    bool drawn = (is_icon(file) ? raster_draw_crisp : raster_draw)(&raster, canvas, place);
    png_rows_destroy(raster.source);
    return drawn;
}

bool picture_draw(const struct canvas *canvas, const char *path, enum picture_fit fit, double x,
                  double y, double w, double h)
{
    char why[WHY_SIZE];
    struct png_file file;
    if (!png_file_open(&file, path, why, sizeof(why)))
        return false;
    bool drawn = true;
    if (w > 0 && h > 0) {
        double left = round(x), top = round(y);
        double wide = fmax(1, round(x + w) - left), tall = fmax(1, round(y + h) - top);
        double scale = (fit == PICTURE_COVER ? fmax : fmin)(wide / file.w, tall / file.h);
        struct placement place =
            raster_place(file.w, file.h, scale, left + wide / 2, top + tall / 2);
        prefer_smaller_copy(&file, path, place);
        cairo_save(canvas->cr);
        cairo_new_path(canvas->cr);
        cairo_rectangle(canvas->cr, left, top, wide, tall);
        cairo_clip(canvas->cr);
        drawn = draw_file(canvas, &file, place);
        cairo_restore(canvas->cr);
    }
    png_file_close(&file);
    return drawn;
}
