#pragma once

#include <kioskade/base/language.h>

enum { MACHINE_WORDS_BYTES = 16384 };

/* A machine's words in other languages. Zeroed, it has none. */
struct machine_words {
    size_t used;
    char text[MACHINE_WORDS_BYTES]; /* a language, an original and its translation, over and over */
};

/* False if there is no room. */
bool machine_words_add(struct machine_words *words, const char *language, const char *original,
                       const char *translation);

/* In the language on screen: the file's own translation, else ours if a shipped machine has the
 * same words, else the original. */
const char *machine_word(const struct machine_words *words, const char *original);

/* How a win's or a symbol's name is shown: "two-stars" is "Two stars". */
void name_as_words(const char *name, char *words, size_t size);
