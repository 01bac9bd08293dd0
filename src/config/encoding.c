#include "encoding.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

/* Without a byte order mark, UTF-16 shows in the zero half of its first, ASCII, character. */
static const char *utf16_kind(const uint8_t *bytes, size_t size)
{
    if (size < 2)
        return NULL;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || bytes[1] == 0)
        return "UTF-16LE";
    return (bytes[0] == 0xfe && bytes[1] == 0xff) || bytes[0] == 0 ? "UTF-16BE" : NULL;
}

/* Each unit that cannot be converted becomes one replacement character. */
static void append_converted(GString *text, GIConv converter, const char *bytes, size_t size,
                             size_t unit)
{
    char *next = (char *)bytes;
    while (size > 0) {
        char block[256], *end = block;
        gsize room = sizeof(block);
        g_iconv(converter, &next, &size, &end, &room);
        g_string_append_len(text, block, end - block);
        if (end == block) {
            g_string_append_unichar(text, REPLACEMENT_CHARACTER);
            next += MIN(unit, size);
            size -= MIN(unit, size);
        }
    }
}

/* A file that two editors have saved can hold both UTF-8 and the converter's encoding. */
static void append_mixed(GString *text, GIConv converter, const char *bytes, size_t size)
{
    const char *end = bytes + size, *stray = NULL;
    for (; !g_utf8_validate_len(bytes, (gsize)(end - bytes), &stray); bytes = stray + 1) {
        g_string_append_len(text, bytes, stray - bytes);
        append_converted(text, converter, stray, 1, 1);
    }
    g_string_append_len(text, bytes, end - bytes);
}

static GString *decode(const uint8_t *bytes, size_t size)
{
    GString *text = g_string_sized_new(size);
    const char *utf16 = utf16_kind(bytes, size);
    GIConv converter = g_iconv_open("UTF-8", utf16 ? utf16 : "WINDOWS-1252");
    if (utf16)
        append_converted(text, converter, (const char *)bytes, size, 2);
    else
        append_mixed(text, converter, (const char *)bytes, size);
    g_iconv_close(converter);
    return text;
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

char *encoding_to_plain_text(const uint8_t *bytes, size_t size, bool keeps_tabs)
{
    GString *decoded = decode(bytes, size), *plain = g_string_sized_new(decoded->len);
    gunichar previous = 0;
    for (const char *at = decoded->str; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool ends_crlf = character == '\n' && previous == '\r';
        if (!ends_crlf && !is_invisible(character))
            g_string_append_unichar(
                plain, character == '\r'                                           ? '\n'
                       : is_space(character) && !(keeps_tabs && character == '\t') ? ' '
                                                                                   : character);
        previous = character;
    }
    bool has_zero = strlen(decoded->str) != decoded->len;
    g_string_free(decoded, TRUE);
    return g_string_free(plain, has_zero);
}
