/* The kinds of value that a machine file's sections share. */
#include "machine_reader.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DIGITS "0123456789"

bool reader_error(struct reader *reader, uint32_t line, const char *format, ...)
{
    char text[PROBLEM_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof(text), format, arguments);
    va_end(arguments);
    problems_error(reader->problems, reader->machine->file, line, "%s", text);
    return false;
}

bool reader_refuse(struct reader *reader, const struct ini_entry *entry,
                   const struct complaint *why)
{
    return reader_error(reader, entry->line, "%s: %s", entry->key, why->text);
}

/* Whether it is like name[de], for one of the keys that are words on screen. */
static bool is_translation(const struct ini_section *section, const char *key)
{
    bool is_machine = text_equal(section->kind, "machine"),
         is_win = text_equal(section->kind, "win");
    const char *close = strchr(key, ']');
    return close && !close[1] &&
           ((text_starts_with(key, "name[") &&
             (is_machine || is_win || text_equal(section->kind, "symbol"))) ||
            (text_starts_with(key, "tagline[") && is_machine) ||
            (text_starts_with(key, "prize[") && is_win));
}

static void add_translation(struct reader *reader, const struct ini_entry *entry,
                            const char *original)
{
    char code[LANGUAGE_CODE_SIZE] = "", written[64], words[TITLE_SIZE];
    struct complaint why;
    TEXT_COPY(written, strchr(entry->key, '[') + 1);
    written[strcspn(written, "]")] = '\0';
    reader_words(reader, entry, words, sizeof(words), "words");
    if (!value_language(written, code, &why))
        reader_refuse(reader, entry, &why);
    else if (!*original)
        reader_error(reader, entry->line,
                     "%s: there is nothing to translate; add a line %.*s = ... for other languages",
                     entry->key, (int)strcspn(entry->key, "["), entry->key);
    else if (!machine_words_add(&reader->machine->words, code, original, words))
        reader_error(reader, entry->line,
                     "%s: the translations come to more than the limit of %d KiB; take some out",
                     entry->key, MACHINE_WORDS_BYTES / 1024);
}

void reader_translations(struct reader *reader, const struct ini_section *section, const char *key,
                         const char *original)
{
    for (const struct ini_entry *entry = section->entries;
         entry < section->entries + section->count; entry++)
        if (text_starts_with(entry->key, key) && entry->key[strlen(key)] == '[' &&
            is_translation(section, entry->key))
            add_translation(reader, entry, original);
}

void reader_check_keys(struct reader *reader, const struct ini_section *section,
                       const char *const *keys)
{
    size_t count = 0;
    while (keys[count])
        count++;
    for (size_t i = 0; i < section->count; i++) {
        char key[64];
        TEXT_COPY(key, section->entries[i].key);
        if (is_translation(section, key))
            continue;
        const char *nearest = text_nearest(key, keys, count);
        if (!nearest || !ini_names_equal(key, nearest))
            reader_error(reader, section->entries[i].line, "unknown key \"%s\" in [%s]; %s", key,
                         section->kind, text_guess(key, keys, count).text);
    }
}

bool reader_name(struct reader *reader, const struct ini_section *section,
                 char name[SLOT_NAME_SIZE])
{
    const char *kind = section->kind;
    const struct ini_entry *role = ini_find(section, "role");
    bool is_shown = !ini_find(section, "image") && !ini_find(section, "glyph") &&
                    !(role && ini_names_equal(role->value, "blank"));
    text_copy(name, SLOT_NAME_SIZE, section->name);
    if (*name == '\0')
        return reader_error(reader, section->line, "this %s has no name; write [%s NAME]", kind,
                            kind);
    if (!text_equal(name, section->name))
        return reader_error(reader, section->line,
                            "this %s's name is too long; the limit is %d bytes", kind,
                            SLOT_NAME_SIZE - 1);
    if (reader->assets && is_shown)
        assets_check_text(
            reader->assets,
            &(struct mention){reader->machine->file, section->line, kind, name, reader->problems},
            NULL);
    if (section->repeated_line)
        reader_error(reader, section->repeated_line,
                     "[%s %s] is on line %" PRIu32 " already; rename or remove one", kind, name,
                     section->line);
    char words[SLOT_NAME_SIZE];
    name_as_words(name, words, sizeof(words));
    reader_translations(reader, section, "name", words);
    return true;
}

size_t reader_keyword(struct reader *reader, const struct ini_section *section, const char *key,
                      const char *const *keywords)
{
    const struct ini_entry *entry = ini_find(section, key);
    struct complaint why;
    size_t index = 0;
    if (entry && !value_keyword(entry->value, keywords, &index, &why))
        reader_refuse(reader, entry, &why);
    return index;
}

char *reader_bare(char *name)
{
    struct value_list list;
    struct complaint why;
    if (value_list(name, &list, &why))
        text_copy(name, strlen(name) + 1, list.count ? list.items[0] : "");
    return name;
}

bool reader_integer(struct reader *reader, const struct ini_section *section, const char *key,
                    int64_t low, int64_t high, int64_t *result)
{
    const struct ini_entry *entry = ini_find(section, key);
    struct complaint why;
    return !entry || value_integer(entry->value, low, high, result, &why) ||
           reader_refuse(reader, entry, &why);
}

/* A comma inside a number has a digit before it and three straight after. Then a leading zero
 * settles it, and so do other commas that are plainly between items. Free the result. */
static char *without_thousands_commas(const char *text)
{
    bool items_are_marked = strstr(text, ", ") || strstr(text, ",$");
    char *plain = memory_zeroed(strlen(text) + 1, 1);
    size_t length = 0;
    for (const char *at = text; *at; at++) {
        bool is_inside = *at == ',' && at > text && strspn(at - 1, DIGITS) == 1 &&
                         strspn(at + 1, DIGITS) == 3 && (at[1] == '0' || items_are_marked);
        if (!is_inside)
            plain[length++] = *at;
    }
    return plain;
}

bool reader_numbers(struct reader *reader, const struct ini_entry *entry, int64_t high,
                    size_t count, struct value_list *list)
{
    struct complaint why;
    char *plain = without_thousands_commas(entry->value);
    bool is_list = *plain ? value_list(plain, list, &why)
                          : value_refuse(&why, "", "a number, or a short list like 1, 3, 5");
    free(plain);
    if (!is_list)
        return reader_refuse(reader, entry, &why);

    money whole = 0;
    if (list->count == 1 || !value_amount(entry->value, 0, high, &whole, &why))
        return true;
    /* Whoever writes $1,500 would have given a second amount its own dollar sign. */
    if (*entry->value != '$' && (count == 0 || list->count == count))
        return reader_error(reader, entry->line,
                            "%s: \"%s\" could be one number or several; write %" PRId64
                            ", or put a space after each comma",
                            entry->key, entry->value, whole);
    list->count = 1;
    TEXT_COPY(list->items[0], entry->value);
    return true;
}

struct mention reader_mention(const struct reader *reader, const struct ini_entry *entry)
{
    return (struct mention){reader->machine->file, entry->line, entry->key, entry->value,
                            reader->problems};
}

void reader_words(struct reader *reader, const struct ini_entry *entry, char *out, size_t size,
                  const char *what)
{
    struct complaint why;
    text_copy(out, size, entry->value);
    ini_warn_if_cut(entry, reader->machine->file, reader->problems);
    if (*entry->value == '\0' || !text_equal(out, entry->value)) {
        value_refuse(&why, entry->value, "%s of at most %zu bytes", what, size - 1);
        reader_refuse(reader, entry, &why);
    } else if (reader->assets) {
        struct mention mention = reader_mention(reader, entry);
        assets_check_text(reader->assets, &mention, reader->machine->look.font);
    }
}

void reader_color(struct reader *reader, const struct ini_entry *entry, color *result)
{
    struct complaint why;
    if (entry && value_color(entry->value, result, &why))
        *result = RGB(*result);
    else if (entry)
        reader_refuse(reader, entry, &why);
}

/* In a source tree a shipped machine has only its SVGs, and the PNGs are with the built data. */
static bool find_built_picture(const struct mention *mention, char built[PATH_MAX])
{
    char path[MACHINE_PATH_SIZE], candidate[MACHINE_PATH_SIZE];
    paths_beside(mention->file, mention->value, path, sizeof(path));
    const char *within = strstr(path, "machines/");
    char *suffix = strrchr(path, '.');
    if (!within || !suffix || access(path, F_OK) == 0)
        return false;
    TEXT_FORMAT(candidate, "%s/%s", paths_data_dir(), within);
    text_copy(suffix, strlen(suffix) + 1, ".svg");
    return access(path, F_OK) == 0 && realpath(candidate, built);
}

const struct picture *reader_picture(struct reader *reader, const struct ini_entry *entry,
                                     struct picture_need need)
{
    if (!entry || !reader->assets)
        return NULL;
    char built[PATH_MAX];
    struct mention mention = reader_mention(reader, entry);
    if (find_built_picture(&mention, built))
        mention.value = built;
    return assets_picture(reader->assets, &mention, need);
}
