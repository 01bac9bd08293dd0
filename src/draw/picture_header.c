/* What must be known before decoding, and gdk-pixbuf tells only afterwards or never: the size, a
 * PNG's orientation, and whether the file was cut short. */
#include "picture_private.h"

#include <kioskade/base/text.h>

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK = 16384, PARTS_LIMIT = 10000 };

#define CUT_SHORT "the file is cut short; copy it again, or save it again"

/* Of up to four bytes; 0 past the end. */
static uint32_t number_at(int fd, off_t at, size_t size, bool is_big_endian)
{
    uint8_t bytes[4] = {0};
    uint32_t number = 0;
    bool is_there = pread(fd, bytes, size, at) == (ssize_t)size;
    for (size_t i = 0; is_there && i < size; i++)
        number = number << 8 | bytes[is_big_endian ? i : size - 1 - i];
    return number;
}

static bool has_at(int fd, off_t at, const char *mark)
{
    char bytes[8];
    size_t size = strlen(mark);
    return pread(fd, bytes, size, at) == (ssize_t)size && memcmp(bytes, mark, size) == 0;
}

/* The mark is nearly always last, but some phones put a film after the picture. */
static bool has_end(int fd, off_t from, const char *mark)
{
    char block[BLOCK];
    ssize_t size = (ssize_t)strlen(mark), got = 0;
    if (has_at(fd, lseek(fd, 0, SEEK_END) - size, mark))
        return true;
    for (; (got = pread(fd, block, sizeof(block), from)) >= size; from += got - size + 1)
        if (memmem(block, (size_t)got, mark, (size_t)size))
            return true;
    return false;
}

static uint32_t exif_orientation(int fd, off_t start)
{
    enum { ENTRY_SIZE = 12, ORIENTATION_TAG = 0x112, ENTRIES_LIMIT = 256 };
    bool is_big = has_at(fd, start, "MM");
    off_t table = start + number_at(fd, start + 4, 4, is_big);
    uint32_t count = number_at(fd, table, 2, is_big);
    for (off_t i = 0; i < count && i < ENTRIES_LIMIT; i++)
        if (number_at(fd, table + 2 + i * ENTRY_SIZE, 2, is_big) == ORIENTATION_TAG)
            return number_at(fd, table + 2 + i * ENTRY_SIZE + 8, 2, is_big);
    return 0;
}

/* A chunk is its length, its type, the data and a checksum. Returns where the pixels begin. */
static off_t read_png(struct picture_header *header, int fd)
{
    *header =
        (struct picture_header){"png", number_at(fd, 16, 4, true), .h = number_at(fd, 20, 4, true)};
    off_t at = 8, end = lseek(fd, 0, SEEK_END);
    for (int i = 0; i < PARTS_LIMIT && at < end && !has_at(fd, at + 4, "IDAT"); i++) {
        if (has_at(fd, at + 4, "eXIf"))
            header->orientation = exif_orientation(fd, at + 8);
        at += 12 + (off_t)number_at(fd, at, 4, true);
    }
    return at;
}

/* A segment is a marker, its length and the data. */
static off_t read_jpeg(struct picture_header *header, int fd)
{
    enum { PADDING = 0xffff, EXIF = 0xffe1, SCAN = 0xffda };
    *header = (struct picture_header){.format = "jpeg"};
    off_t at = 2;
    for (int i = 0; i < PARTS_LIMIT; i++) {
        uint32_t marker = number_at(fd, at, 2, true);
        if (marker == SCAN || marker == 0)
            break;
        if (marker == EXIF && has_at(fd, at + 4, "Exif"))
            header->orientation = exif_orientation(fd, at + 10);
        bool is_frame = marker >> 4 == 0xffc && (marker % 4 != 0 || marker == 0xffc0);
        if (is_frame && header->w == 0) {
            header->h = number_at(fd, at + 5, 2, true);
            header->w = number_at(fd, at + 7, 2, true);
        }
        at += marker == PADDING || marker < 0xff00 ? 1 : 2 + number_at(fd, at + 2, 2, true);
    }
    return at;
}

static bool read_svg(struct picture_header *header, int fd, struct complaint *why)
{
    char start[BLOCK];
    ssize_t got = pread(fd, start, sizeof(start), 0);
    *header = (struct picture_header){.format = "svg"};
    if (got <= 0 || !memmem(start, (size_t)got, "<svg", 4))
        return complain(why, "it is not a PNG, JPEG or SVG file; export the picture as one of "
                             "those (an iPhone's HEIC too)");
    return lseek(fd, 0, SEEK_END) <= SVG_MAX_MIB << 20 ||
           complain(why, "the limit for an SVG is %d MiB; export it as a PNG", SVG_MAX_MIB);
}

bool picture_header_read(struct picture_header *header, int fd, struct complaint *why)
{
    bool is_png = has_at(fd, 0, "\x89PNG\r\n\x1a\n");
    if (!is_png && !has_at(fd, 0, "\xff\xd8\xff"))
        return read_svg(header, fd, why);
    off_t pixels = (is_png ? read_png : read_jpeg)(header, fd);
    if ((uint64_t)header->w * header->h > PICTURE_MAX_MEGAPIXELS * UINT64_C(1000000))
        return complain(why,
                        "it is %" PRIu32 "x%" PRIu32
                        " pixels, and the limit is %d megapixels; scale it down",
                        header->w, header->h, PICTURE_MAX_MEGAPIXELS);
    if (!has_end(fd, pixels,
                 is_png ? "IEND"
                          "\xae\x42\x60\x82"
                        : "\xff\xd9"))
        return complain(why, CUT_SHORT);
    return (header->w > 0 && header->h > 0) || complain(why, PICTURE_DAMAGED);
}

bool picture_check(int fd, struct complaint *why)
{
    return picture_header_read(&(struct picture_header){0}, fd, why);
}
