#include "png_file.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/draw/picture.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <png.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

/* A chunk is its length, its type, the data, and a checksum of the type and data. */
enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12, HEADER_SIZE = SIGNATURE_SIZE + CHUNK_FRAME + 13 };

static const char cut_short[] = "the file is cut short; copy it again, or save it again as a PNG";
static const char damaged[] = "the file is damaged; copy it again, or save it again as a PNG";

__attribute__((format(printf, 3, 4))) static bool refuse(char *why, size_t size, const char *format,
                                                         ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(why, size, format, arguments);
    va_end(arguments);
    return false;
}

static bool refuse_other_format(const uint8_t *start, size_t length, char *why, size_t size)
{
    static const struct {
        size_t offset;
        const char *mark, *name;
    } formats[] = {
        {0, "\xff\xd8\xff", "a JPEG"}, {0, "GIF8", "a GIF"}, {8, "WEBP", "a WebP"},
        {4, "ftyp", "a HEIC or AVIF"}, {0, "BM", "a BMP"},   {0, "II*", "a TIFF"},
        {0, "%PDF", "a PDF"},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (memcmp(start + formats[i].offset, formats[i].mark, strlen(formats[i].mark)) == 0)
            return refuse(why, size, "it is %s file, not a PNG; export it as a PNG from an editor",
                          formats[i].name);
    if (memmem(start, length, "<svg", 4))
        return refuse(why, size,
                      "it is an SVG file, not a PNG; convert it: rsvg-convert -w 768 IN.svg -o "
                      "OUT.png");
    return refuse(why, size, "it is not a PNG file; export the picture as a PNG from an editor");
}

static bool read_header(struct png_file *file, char *why, size_t size)
{
    uint8_t start[512] = {0};
    ssize_t length = pread(file->fd, start, sizeof(start), 0);
    if (length < 0)
        return refuse(why, size, "it cannot be read (%s); copy it again", strerror(errno));
    if (length == 0)
        return refuse(why, size, "the file is empty; copy it again");
    if (png_sig_cmp(start, 0, (size_t)length) != 0)
        return refuse_other_format(start, (size_t)length, why, size);
    if (length < HEADER_SIZE)
        return refuse(why, size, cut_short);

    const uint8_t *type = start + SIGNATURE_SIZE + 4, *fields = type + 4;
    uint32_t w = png_get_uint_32(fields), h = png_get_uint_32(fields + 4);
    if (memcmp(type, "IHDR", 4) != 0 || w == 0 || h == 0)
        return refuse(why, size, damaged);
    if (w > PICTURE_MAX_SIDE || h > PICTURE_MAX_SIDE)
        return refuse(why, size,
                      "it is %" PRIu32 "x%" PRIu32 " pixels, and the limit is %dx%d; scale it down",
                      w, h, PICTURE_MAX_SIDE, PICTURE_MAX_SIDE);
    if (file->bytes > (int64_t)PICTURE_MAX_MIB << 20)
        return refuse(why, size, "the file is over the limit of %d MiB; scale the picture down",
                      PICTURE_MAX_MIB);
    file->w = (int32_t)w;
    file->h = (int32_t)h;
    file->interlaced = fields[12] != PNG_INTERLACE_NONE;
    return true;
}

static bool refuse_unopened(char *why, size_t size)
{
    if (errno == ENOENT || errno == ENOTDIR)
        return refuse(why, size, "there is no such file; check its name and folder");
    if (errno == EACCES)
        return refuse(why, size, "permission is denied; let everyone read it and its folder");
    return refuse(why, size, "it cannot be opened (%s); check its name", strerror(errno));
}

bool png_file_open(struct png_file *file, const char *path, char *why, size_t size)
{
    /* Merely opening a device can set it going, so look first. */
    struct stat status;
    if (stat(path, &status) != 0)
        return refuse_unopened(why, size);
    if (!S_ISREG(status.st_mode))
        return refuse(why, size, "it is %s, not a picture; name a PNG file",
                      S_ISDIR(status.st_mode) ? "a folder" : "a device, pipe or socket");
    *file = (struct png_file){.fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK),
                              .bytes = status.st_size,
                              .modified = status.st_mtime,
                              .changed = status.st_ctime};
    if (file->fd < 0)
        return refuse_unopened(why, size);
    if (read_header(file, why, size))
        return true;
    png_file_close(file);
    return false;
}

void png_file_close(struct png_file *file)
{
    close(file->fd);
    file->fd = -1;
}

static bool checksum_holds(const struct png_file *file, int64_t chunk, uint32_t length)
{
    uint8_t block[16384];
    uLong sum = 0;
    int64_t at = chunk + 4, end = chunk + 8 + length;
    while (at < end) {
        size_t wanted = end - at < (int64_t)sizeof(block) ? (size_t)(end - at) : sizeof(block);
        ssize_t got = pread(file->fd, block, wanted, at);
        if (got <= 0)
            return false;
        sum = crc32(sum, block, (uInt)got);
        at += got;
    }
    return pread(file->fd, block, 4, end) == 4 && png_get_uint_32(block) == sum;
}

bool png_file_check_chunks(const struct png_file *file, char *why, size_t size)
{
    bool has_pixels = false;
    uint8_t head[8];
    for (int64_t at = SIGNATURE_SIZE; pread(file->fd, head, sizeof(head), at) == sizeof(head);) {
        uint32_t length = png_get_uint_32(head);
        if (at + CHUNK_FRAME + length > file->bytes)
            break;
        /* A small first letter marks a chunk that the picture can do without. */
        if (head[4] < 'a' && !checksum_holds(file, at, length))
            return refuse(why, size, damaged);
        if (memcmp(head + 4, "IEND", 4) == 0)
            return has_pixels || refuse(why, size, damaged);
        has_pixels = has_pixels || memcmp(head + 4, "IDAT", 4) == 0;
        at += CHUNK_FRAME + (int64_t)length;
    }
    return refuse(why, size, cut_short);
}
