#include "encoding.h"
#include "ini_syntax.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define NO_SECTION SIZE_MAX
#define BROKEN_SECTION (SIZE_MAX - 1)

struct reader {
    struct ini *ini;
    const char *file;
    struct problems *problems;
    uint32_t line;
    size_t section;
    size_t items;
};

#define REFUSE(reader, ...)                                                                        \
    problems_error((reader)->problems, (reader)->file, (reader)->line, __VA_ARGS__)

static size_t open_section(struct reader *reader, const char *kind, const char *name)
{
    struct ini *ini = reader->ini;
    for (size_t i = 0; i < ini->count; i++)
        if (ini_names_equal(ini->sections[i].kind, kind) &&
            strcasecmp(ini->sections[i].name, name) == 0)
            return i;
    ini->sections = memory_resize(ini->sections, ini->count + 1, sizeof(*ini->sections));
    ini->sections[ini->count] =
        (struct ini_section){.kind = memory_copy_text(kind),
                             .name = memory_copy_text(name),
                             .line = reader->line,
                             .entries = memory_zeroed(0, sizeof(struct ini_entry))};
    syntax_fold_name(ini->sections[ini->count].kind);
    return ini->count++;
}

static void read_heading(struct reader *reader, char *line)
{
    char *close = strchr(line, ']');
    const char *after = close ? close + 1 + strspn(close + 1, " ") : NULL;
    reader->section = BROKEN_SECTION;
    if (!after || (*after != '\0' && *after != ';' && *after != '#')) {
        REFUSE(reader, "a heading stands alone on its line, between [ and ]");
        return;
    }
    *close = '\0';
    char *name = syntax_trim(line + 1);
    if (*name == '\0' || syntax_has_control_character(name)) {
        REFUSE(reader, "this heading has no readable name; write one between [ and ]");
        return;
    }
    const char *kind = strsep(&name, " ");
    reader->section = open_section(reader, kind, name ? syntax_unquote(name) : "");
    struct ini_section *section = &reader->ini->sections[reader->section];
    if (section->line != reader->line && section->repeated_line == 0)
        section->repeated_line = reader->line;
}

/* Like #1, but not "# why" or a colour kept for later. */
static bool is_hash_word(const char *comment)
{
    enum { COLOR_DIGITS = 6 };
    return comment[0] == '#' && !strchr(" #", comment[1]) &&
           strspn(comment + 1, "0123456789abcdefABCDEF") != COLOR_DIGITS;
}

static char *read_value(struct reader *reader, char *text, bool *ends_at_hash)
{
    char *comment = syntax_find_comment(text);
    if (*comment && comment > text && comment[-1] != ' ' && comment[1] != ' ')
        problems_warning(reader->problems, reader->file, reader->line,
                         "the %c starts a comment; to keep it, put the value in quotes, and "
                         "between the items of a list write commas",
                         *comment);
    bool is_word = comment > text && comment[-1] == ' ' && is_hash_word(comment);
    *comment = '\0';
    const char *bare = syntax_trim(text);
    char *value = syntax_unquote(text);
    *ends_at_hash = is_word && value == bare;
    return value;
}

static void add_entry(struct reader *reader, char *key, const char *value, bool ends_at_hash)
{
    size_t index = reader->section;
    char *dot = strchr(key, '.');
    if (dot) {
        *dot = '\0';
        index = open_section(reader, key, "");
        key = dot + 1;
    } else if (index == NO_SECTION) {
        index = open_section(reader, "", "");
    } else if (index == BROKEN_SECTION) {
        return;
    }
    struct ini_section *section = &reader->ini->sections[index];
    const struct ini_entry *earlier = ini_find(section, key);
    if (earlier) {
        REFUSE(reader, "%.60s is set on line %" PRIu32 " and again on line %" PRIu32 "; keep one",
               key, earlier->line, reader->line);
        return;
    }
    syntax_fold_name(key);
    section->entries =
        memory_resize(section->entries, section->count + 1, sizeof(*section->entries));
    section->entries[section->count++] = (struct ini_entry){
        memory_copy_text(key), memory_copy_text(value), reader->line, ends_at_hash};
}

static void read_key(struct reader *reader, char *line)
{
    char *separator = line + strcspn(line, "=:");
    const char *comment = strstr(line, " ;");
    if (separator == line || *separator == '\0' || (comment && comment < separator)) {
        REFUSE(reader, "this line is not understood; write key = value, a [section] heading, or "
                       "a comment that starts with ;");
        return;
    }
    *separator = '\0';
    char *key = syntax_unquote(line);
    bool ends_at_hash = false;
    const char *value = read_value(reader, separator + 1, &ends_at_hash);
    if (syntax_has_control_character(key) || syntax_has_control_character(value))
        REFUSE(reader, "this line holds an unprintable character; type it again");
    else
        add_entry(reader, key, value, ends_at_hash);
}

static void read_lines(struct reader *reader, char *rest)
{
    while (rest) {
        char *line = syntax_trim(strsep(&rest, "\n"));
        reader->line++;
        if (*line == '\0' || *line == ';' || *line == '#')
            continue;
        if (++reader->items > INI_ITEM_LIMIT) {
            REFUSE(reader, "a file may have at most %d headings and keys", INI_ITEM_LIMIT);
            return;
        }
        (*line == '[' ? read_heading : read_key)(reader, line);
    }
}

bool ini_read_memory(struct ini *ini, const char *file, const void *bytes, size_t size,
                     struct problems *problems)
{
    *ini = (struct ini){.sections = memory_zeroed(0, sizeof(struct ini_section))};
    if (size > INI_SIZE_LIMIT) {
        problems_error(problems, file, 0, "the file is too large; the limit is %d KiB",
                       INI_SIZE_LIMIT / 1024);
        return false;
    }
    char *text = encoding_to_plain_text(bytes, size, false);
    if (!text) {
        problems_error(problems, file, 0,
                       "this is not a text file, or it is damaged; save it as plain UTF-8 text");
        return false;
    }
    size_t errors_before = problems->errors;
    struct reader reader = {.ini = ini, .file = file, .problems = problems, .section = NO_SECTION};
    read_lines(&reader, text);
    g_free(text);
    return problems->errors == errors_before;
}

void ini_free(struct ini *ini)
{
    for (size_t i = 0; i < ini->count; i++) {
        struct ini_section *section = &ini->sections[i];
        for (size_t j = 0; j < section->count; j++) {
            free(section->entries[j].key);
            free(section->entries[j].value);
        }
        free(section->entries);
        free(section->kind);
        free(section->name);
    }
    free(ini->sections);
    *ini = (struct ini){0};
}

const struct ini_entry *ini_find(const struct ini_section *section, const char *key)
{
    for (size_t i = 0; i < section->count; i++)
        if (ini_names_equal(section->entries[i].key, key))
            return &section->entries[i];
    return NULL;
}

void ini_warn_if_cut(const struct ini_entry *entry, const char *file, struct problems *problems)
{
    if (entry->ends_at_hash)
        problems_warning(problems, file, entry->line,
                         "%s: the # starts a comment, so the value is just \"%.60s\"; to keep the "
                         "rest, put it all in quotes",
                         entry->key, entry->value);
}
