#include "machine_words.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <string.h>

/* They are in the catalogues, so that a translator has one file to work on. */
static const char *const shipped[] = {
    TR_LATER("Classic"),
    TR_LATER("Fruit"),
    TR_LATER("Giveaway"),
    TR_LATER("Sevens, bars and a doubling star"),
    TR_LATER("One free spin each"),
    TR_LATER("Twenty lines, and free spins by moonlight"),
    TR_LATER("Jackpot"),
    TR_LATER("Sevens"),
    TR_LATER("Cherries"),
    TR_LATER("Bells"),
    TR_LATER("Bars"),
    TR_LATER("Two cherries"),
    TR_LATER("Cherry"),
    TR_LATER("Three bells"),
    TR_LATER("Two bells"),
    TR_LATER("One bell"),
    TR_LATER("Three of a kind"),
    TR_LATER("Citrus"),
    TR_LATER("Pair"),
    TR_LATER("Three stars"),
    TR_LATER("Two stars"),
    TR_LATER("One star"),
    TR_LATER("Teddy bear"),
    TR_LATER("Slice of cake"),
    TR_LATER("Free coffee"),
    TR_LATER("Balloon"),
    TR_LATER("Lantern"),
    TR_LATER("Moon"),
    TR_LATER("Fox"),
    TR_LATER("Owl"),
    TR_LATER("Stag"),
    TR_LATER("Hedgehog"),
    TR_LATER("Toadstool"),
    TR_LATER("Acorn"),
    TR_LATER("Leaf"),
    TR_LATER("Berries"),
    TR_LATER("Flower"),
    TR_LATER("Black hole"),
    TR_LATER("Caterpillar"),
};

bool machine_words_add(struct machine_words *words, const char *language, const char *original,
                       const char *translation)
{
    const char *const parts[] = {language, original, translation};
    if (words->used + strlen(language) + strlen(original) + strlen(translation) + COUNT_OF(parts) >
        sizeof(words->text))
        return false;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        words->used = (size_t)(stpcpy(words->text + words->used, parts[i]) + 1 - words->text);
    return true;
}

static const char *after(const char *text)
{
    return strchr(text, '\0') + 1;
}

const char *machine_word(const struct machine_words *words, const char *original)
{
    for (const char *entry = words->text; entry < words->text + words->used;
         entry = after(after(after(entry))))
        if (text_equal(entry, language_chosen()) && text_equal(after(entry), original))
            return after(after(entry));
    for (size_t i = 0; i < COUNT_OF(shipped); i++)
        if (text_equal(original, shipped[i]))
            return tr(shipped[i]);
    return original;
}

void name_as_words(const char *name, char *words, size_t size)
{
    text_copy(words, size, name);
    for (char *c = words; *c; c++)
        if (*c == '-' || *c == '_')
            *c = ' ';
    text_capitalise(words);
}
