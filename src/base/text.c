#include <kioskade/base/text.h>

#include <ctype.h>
#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void drop_partial_character(char *text, size_t length)
{
    size_t start = length;
    while (start > 0 && ((unsigned char)text[start - 1] & 0xc0) == 0x80)
        start--;
    if (start == 0)
        return;
    unsigned char lead = (unsigned char)text[--start];
    size_t needed = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
    if (length - start < needed)
        text[start] = '\0';
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    bool cut = text[length] != '\0';
    memmove(out, text, length);
    out[length] = '\0';
    if (cut)
        drop_partial_character(out, length);
}

void text_vformat(char *out, size_t size, const char *format, va_list arguments)
{
    int length = vsnprintf(out, size, format, arguments);
    if (length < 0)
        out[0] = '\0';
    else if ((size_t)length >= size)
        drop_partial_character(out, size - 1);
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, size, format, arguments);
    va_end(arguments);
}

void text_append(char *out, size_t size, const char *format, ...)
{
    size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out + used, size - used, format, arguments);
    va_end(arguments);
}

bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

void text_drop_last(char *text)
{
    *g_utf8_prev_char(text + strlen(text)) = '\0';
}

static size_t width_of(const char *character)
{
    gunichar code = g_utf8_get_char(character);
    return g_unichar_iszerowidth(code) ? 0 : g_unichar_iswide(code) ? 2 : 1;
}

size_t text_width(const char *text)
{
    size_t width = 0;
    for (; *text; text = g_utf8_find_next_char(text, NULL))
        width += width_of(text);
    return width;
}

size_t text_bytes_within(const char *text, size_t width)
{
    const char *end = text;
    for (; *end && width_of(end) <= width; end = g_utf8_find_next_char(end, NULL))
        width -= width_of(end);
    return (size_t)(end - text);
}

void text_capitalise(char *text)
{
    char capital[8];
    int size = g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(text)), capital);
    if (size == g_utf8_next_char(text) - text)
        memcpy(text, capital, (size_t)size);
}

void text_fold(char *out, size_t size, const char *text)
{
    char *small = g_utf8_casefold(text, -1), *apart = g_utf8_normalize(small, -1, G_NORMALIZE_ALL);
    out[0] = '\0';
    for (const char *at = apart; at && *at; at = g_utf8_next_char(at))
        if (g_utf8_get_char(at) < 0x300 || g_utf8_get_char(at) > 0x36f)
            text_append(out, size, "%.*s", (int)(g_utf8_next_char(at) - at), at);
    g_free(apart);
    g_free(small);
}

bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *value)
{
    if (!isdigit((unsigned char)text[text[0] == '-']))
        return false;
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (errno != 0 || *end != '\0' || number < low || number > high)
        return false;
    *value = number;
    return true;
}

enum { COMPARED_LENGTH = 48 };

/* Insertions, deletions, substitutions and swaps of neighbours, ignoring case. */
static size_t typing_distance(const char *a, const char *b)
{
    size_t rows = strnlen(a, COMPARED_LENGTH);
    size_t columns = strnlen(b, COMPARED_LENGTH);
    uint8_t cost[COMPARED_LENGTH + 1][COMPARED_LENGTH + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (uint8_t)(i + j);
                continue;
            }
            bool differs = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            int best = cost[i - 1][j - 1] + differs;
            if (cost[i - 1][j] < best)
                best = cost[i - 1][j] + 1;
            if (cost[i][j - 1] < best)
                best = cost[i][j - 1] + 1;
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] &&
                cost[i - 2][j - 2] < best)
                best = cost[i - 2][j - 2] + 1;
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[rows][columns];
}

/* A slip in every third letter, or one word that is the other's start or end. */
static bool is_close(const char *word, const char *candidate, size_t distance)
{
    size_t typed = strlen(word), meant = strlen(candidate);
    size_t shorter = typed < meant ? typed : meant, longer = typed + meant - shorter;
    return (distance * 3 <= longer && distance < shorter) || distance == 0 ||
           (shorter >= 3 && (strncasecmp(word, candidate, shorter) == 0 ||
                             strcasecmp(word + typed - shorter, candidate + meant - shorter) == 0));
}

const char *text_nearest(const char *word, const char *const *candidates, size_t count)
{
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        size_t distance = typing_distance(word, candidates[i]);
        if (distance < least && is_close(word, candidates[i], distance)) {
            least = distance;
            nearest = candidates[i];
        }
    }
    return nearest;
}

struct guess text_guess(const char *word, const char *const *candidates, size_t count)
{
    struct guess guess = {"the choices are "};
    const char *nearest = text_nearest(word, candidates, count);
    if (nearest)
        TEXT_FORMAT(guess.text, "did you mean %s?", nearest);
    for (size_t i = 0; !nearest && i < count; i++)
        TEXT_APPEND(guess.text, "%s%s", i ? ", " : "", candidates[i]);
    return guess;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

void text_make_printable(char *text)
{
    while (*text) {
        gunichar character = g_utf8_get_char_validated(text, -1);
        if (g_unichar_validate(character) && !g_unichar_iscntrl(character))
            text = g_utf8_next_char(text);
        else
            *text++ = '?';
    }
}
