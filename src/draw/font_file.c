/* Fonts are read piece by piece, never mapped: the emoji font's 10 MB stay on disk, and a font
 * overwritten while we run cannot crash us. */
#include "font_private.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include FT_TRUETYPE_TABLES_H
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TABLE_MAX_BYTES = 4 << 20 };

static _Thread_local FT_Library library;
static _Thread_local struct font *loaded;

static unsigned long stream_read(FT_Stream stream, unsigned long offset, unsigned char *out,
                                 unsigned long count)
{
    /* A count of nothing is a seek, which answers 0 for success. */
    ssize_t got = count ? pread((int)stream->descriptor.value, out, count, (off_t)offset) : 0;
    return got > 0 ? (unsigned long)got : 0;
}

static void stream_close(FT_Stream stream)
{
    close((int)stream->descriptor.value);
    stream->descriptor.value = -1;
}

static FT_Face face_open(const char *path)
{

    struct stat status;
    if ((!library && FT_Init_FreeType(&library) != 0) || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode))
        return NULL;
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0)
        return NULL;
    FT_Stream stream = memory_zeroed(1, sizeof(*stream));
    *stream = (FT_StreamRec){.size = (unsigned long)status.st_size,
                             .descriptor.value = fd,
                             .read = stream_read,
                             .close = stream_close};
    FT_Open_Args source = {.flags = FT_OPEN_STREAM, .stream = stream};
    FT_Face face = NULL;
    if (FT_Open_Face(library, &source, 0, &face) == 0) {
        /* HarfBuzz shapes only TrueType and OpenType. */
        if (FT_IS_SFNT(face))
            return face;
        FT_Done_Face(face);
    }
    free(stream);
    return NULL;
}

/* HarfBuzz keeps every table it is given, and can shape without the glyphs' pictures. */
static hb_blob_t *table_for_shaping(hb_face_t *tables, hb_tag_t tag, void *face)
{
    (void)tables;
    static const char *const pictures[] = {"CBDT", "sbix", "glyf", "gvar", "CFF ", "CFF2", "COLR"};
    for (size_t i = 0; i < COUNT_OF(pictures); i++)
        if (tag == hb_tag_from_string(pictures[i], 4))
            return NULL;
    FT_ULong length = 0;
    if (FT_Load_Sfnt_Table(face, tag, 0, NULL, &length) != 0 || length == 0 ||
        length > TABLE_MAX_BYTES)
        return NULL;
    FT_Byte *bytes = memory_zeroed(length, 1);
    if (FT_Load_Sfnt_Table(face, tag, 0, bytes, &length) != 0)
        length = 0;
    return hb_blob_create((char *)bytes, (unsigned)length, HB_MEMORY_MODE_WRITABLE, bytes, free);
}

const struct font *font_load(const char *path)
{

    for (const struct font *font = loaded; font; font = font->next)
        if (text_equal(font->path, path))
            return font;

    FT_Face face = face_open(path);
    if (!face)
        return NULL;
    struct font *font = memory_zeroed(1, sizeof(*font));
    hb_face_t *tables = hb_face_create_for_tables(table_for_shaping, face, NULL);
    *font = (struct font){loaded, memory_copy_text(path), face, hb_font_create(tables),
                          0.7 * hb_face_get_upem(tables)};
    hb_face_destroy(tables);
    if (FT_IS_SCALABLE(face) && FT_Get_Char_Index(face, 'H') &&
        FT_Load_Char(face, 'H', FT_LOAD_NO_SCALE) == 0 && face->glyph->metrics.horiBearingY > 0)
        font->cap = (double)face->glyph->metrics.horiBearingY;
    loaded = font;
    return font;
}

void font_unload_all(void)
{
    while (loaded) {
        struct font *font = loaded;
        FT_Stream stream = font->face->stream;
        loaded = font->next;
        hb_font_destroy(font->shaper);
        FT_Done_Face(font->face);
        free(stream);
        free(font->path);
        free(font);
    }
    FT_Done_FreeType(library);
    library = NULL;
}

const struct font *font_open(const char *path)
{
    const struct font *font = font_load(path);
    return font && FT_IS_SCALABLE(font->face) ? font : NULL;
}
