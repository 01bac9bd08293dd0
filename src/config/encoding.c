#include "encoding.h"

#include <kioskade/memory.h>

#include <stdbool.h>
#include <stdlib.h>

enum { REPLACEMENT_CHARACTER = 0xfffd, LONGEST_GROWTH = 3 };

enum encoding { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

struct source {
    const uint8_t *next;
    size_t left;
    enum encoding encoding;
};

/* Without a byte order mark, UTF-16 shows in the zero half of its first, ASCII, character. */
static enum encoding detect(const uint8_t *bytes, size_t size)
{
    if (size < 2)
        return ENCODING_BYTES;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || bytes[1] == 0)
        return ENCODING_UTF16_LITTLE;
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || bytes[0] == 0)
        return ENCODING_UTF16_BIG;
    return ENCODING_BYTES;
}

static uint32_t consume(struct source *source, size_t length, uint32_t character)
{
    source->next += length;
    source->left -= length;
    return character;
}

static bool is_surrogate(uint32_t unit)
{
    return unit >= 0xd800 && unit <= 0xdfff;
}

static uint32_t unit_at(const struct source *source, size_t offset)
{
    uint32_t first = source->next[offset];
    uint32_t second = source->next[offset + 1];
    return source->encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t take_utf16(struct source *source)
{
    if (source->left < 2)
        return consume(source, 1, REPLACEMENT_CHARACTER);
    uint32_t high = unit_at(source, 0);
    if (!is_surrogate(high))
        return consume(source, 2, high);
    uint32_t low = source->left >= 4 ? unit_at(source, 2) : 0;
    if (high >= 0xdc00 || low < 0xdc00 || low > 0xdfff)
        return consume(source, 2, REPLACEMENT_CHARACTER);
    return consume(source, 4, 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff)));
}

/* Windows keeps curly quotes and more in the places where Latin-1 has control codes. */
static uint32_t take_latin1(struct source *source)
{
    static const uint16_t windows[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178,
    };
    uint8_t byte = source->next[0];
    return consume(source, 1, byte >= 0x80 && byte < 0xa0 ? windows[byte - 0x80] : byte);
}

/* Decided for each character: a file that two editors have saved can hold both encodings. */
static uint32_t take_utf8_or_latin1(struct source *source)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = source->next[0];
    size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || length > source->left)
        return take_latin1(source);
    uint32_t character = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((source->next[i] & 0xc0) != 0x80)
            return take_latin1(source);
        character = character << 6 | (source->next[i] & 0x3fU);
    }
    if (character < least[length] || character > 0x10ffff || is_surrogate(character))
        return take_latin1(source);
    return consume(source, length, character);
}

static bool is_space(uint32_t c)
{
    return c == '\t' || c == '\v' || c == '\f' || c == 0xa0 || (c >= 0x2000 && c <= 0x200a) ||
           c == 0x202f || c == 0x205f || c == 0x3000;
}

/* DOS's end mark, a soft hyphen, zero-width spaces, direction marks. Emoji need U+200D kept. */
static bool is_invisible(uint32_t c)
{
    return c == 0x1a || c == 0xad || c == 0x200b || c == 0x200e || c == 0x200f || c == 0x2060 ||
           c == 0xfeff;
}

static char *put_utf8(char *out, uint32_t character)
{
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    uint32_t tail = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    *out++ = (char)(leads[tail] | character >> (6 * tail));
    while (tail-- > 0)
        *out++ = (char)(0x80 | (character >> (6 * tail) & 0x3f));
    return out;
}

char *encoding_to_plain_text(const uint8_t *bytes, size_t size)
{
    struct source source = {bytes, size, detect(bytes, size)};
    char *text = memory_zeroed(size + 1, LONGEST_GROWTH);
    char *out = text;
    uint32_t previous = 0;
    while (source.left > 0) {
        uint32_t character =
            source.encoding == ENCODING_BYTES ? take_utf8_or_latin1(&source) : take_utf16(&source);
        if (character == 0) {
            free(text);
            return NULL;
        }
        bool ends_crlf = character == '\n' && previous == '\r';
        if (!ends_crlf && !is_invisible(character))
            out = put_utf8(out, character == '\r' ? '\n' : is_space(character) ? ' ' : character);
        previous = character;
    }
    return text;
}
