/* The kinds of value that a machine file's sections share. */
#include "machine_reader.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>
#include <kioskade/draw/picture.h>

#include <inttypes.h>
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

void reader_check_keys(struct reader *reader, const struct ini_section *section,
                       const char *const *keys)
{
    size_t count = 0;
    while (keys[count])
        count++;
    for (size_t i = 0; i < section->count; i++) {
        char key[64];
        TEXT_COPY(key, section->entries[i].key);
        const char *nearest = text_nearest(key, keys, count);
        if (!nearest || !text_equal(key, nearest))
            reader_error(reader, section->entries[i].line, "unknown key \"%s\" in [%s]; %s", key,
                         section->kind, text_guess(key, keys, count).text);
    }
}

bool reader_name(struct reader *reader, const struct ini_section *section,
                 char name[SLOT_NAME_SIZE])
{
    const char *kind = section->kind;
    text_copy(name, SLOT_NAME_SIZE, section->name);
    if (*name == '\0')
        return reader_error(reader, section->line, "this %s has no name; write [%s NAME]", kind,
                            kind);
    if (!text_equal(name, section->name))
        return reader_error(reader, section->line,
                            "this %s's name is too long; the limit is %d bytes", kind,
                            SLOT_NAME_SIZE - 1);
    if (section->repeated_line)
        reader_error(reader, section->repeated_line,
                     "[%s %s] is on line %" PRIu32 " already; rename or remove one", kind, name,
                     section->line);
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

bool machine_path_beside(const char *file, const char *name, char path[MACHINE_PATH_SIZE])
{
    const char *slash = strrchr(file, '/');
    size_t folder = slash && *name != '/' ? (size_t)(slash + 1 - file) : 0;
    text_format(path, MACHINE_PATH_SIZE, "%.*s%s", (int)folder, file, name);
    return folder + strlen(name) < MACHINE_PATH_SIZE;
}

bool reader_path(struct reader *reader, const struct ini_entry *entry, char path[MACHINE_PATH_SIZE])
{
    if (*entry->value == '\0')
        return reader_error(reader, entry->line,
                            "%s: the value is missing; it should be a file's name", entry->key);
    return machine_path_beside(reader->machine->file, entry->value, path) ||
           reader_error(reader, entry->line, "%s: the path is too long; the limit is %d bytes",
                        entry->key, MACHINE_PATH_SIZE - 1);
}

/* In a source tree Orbit has only its SVGs, and the PNGs are with the built data. */
static void prefer_built_picture(char path[MACHINE_PATH_SIZE])
{
    char source[MACHINE_PATH_SIZE], built[MACHINE_PATH_SIZE];
    const char *within = strstr(path, "machines/orbit/");
    TEXT_COPY(source, path);
    char *suffix = strrchr(source, '.');
    if (!within || !suffix || access(path, F_OK) == 0)
        return;
    text_copy(suffix, strlen(suffix) + 1, ".svg");
    if (access(source, F_OK) != 0)
        return;
    TEXT_FORMAT(built, "%s/%s", paths_data_dir(), within);
    if (access(built, F_OK) == 0)
        text_copy(path, MACHINE_PATH_SIZE, built);
}

void reader_picture(struct reader *reader, const struct ini_entry *entry,
                    char path[MACHINE_PATH_SIZE])
{
    struct complaint why;
    if (!reader_path(reader, entry, path) || reader->check == CHECK_TEXT)
        return;
    prefer_built_picture(path);
    if (!picture_check(path, reader->check == CHECK_THOROUGH, why.text, sizeof(why.text)))
        reader_error(reader, entry->line, "%s: %s: %s", entry->key, path, why.text);
}
