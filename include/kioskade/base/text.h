#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* These always terminate the result, and cut it only between UTF-8 characters. */
void text_copy(char *out, size_t size, const char *text);
__attribute__((format(printf, 3, 4))) void text_format(char *out, size_t size, const char *format,
                                                       ...);
__attribute__((format(printf, 3, 4))) void text_append(char *out, size_t size, const char *format,
                                                       ...);
__attribute__((format(printf, 3, 0))) void text_vformat(char *out, size_t size, const char *format,
                                                        va_list arguments);

#define TEXT_COPY(array, text) text_copy(array, sizeof(array), text)
#define TEXT_FORMAT(array, ...) text_format(array, sizeof(array), __VA_ARGS__)
#define TEXT_APPEND(array, ...) text_append(array, sizeof(array), __VA_ARGS__)

bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);

/* Puts ? for control characters and bad UTF-8: a name may hold anything, but JSON must be UTF-8
 * and a terminal must not be steered. */
void text_make_printable(char *text);

/* Takes off the last character of UTF-8 that has one. */
void text_drop_last(char *text);

/* Roughly how many Latin letters would be as wide; and the bytes of as much as is that wide. */
size_t text_width(const char *text);
size_t text_bytes_within(const char *text, size_t width);

/* Makes its first letter a capital, in any script that has them. */
void text_capitalise(char *text);

/* Without its accents or capitals, for comparing and sorting names. */
void text_fold(char *out, size_t size, const char *text);

/* Reads a whole string as a decimal number within the limits. */
bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *value);

/* The candidate with the fewest typing mistakes between it and the word; NULL if none is close. */
const char *text_nearest(const char *word, const char *const *candidates, size_t count);

struct guess {
    char text[480];
};

/* "did you mean NEAREST?", or else "the choices are A, B, C". */
struct guess text_guess(const char *word, const char *const *candidates, size_t count);

/* FNV-1a. Chain calls by passing the last result; begin with HASH_START. */
#define HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* A faster hash for keys that stay in memory. */
static inline uint64_t hash_words(uint64_t hash, const uint64_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = (hash ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 29;
    }
    return hash;
}
