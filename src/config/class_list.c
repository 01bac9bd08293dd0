#include "class_columns.h"
#include "encoding.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/class_list.h>
#include <kioskade/config/ini.h>

#include <stdlib.h>
#include <string.h>

struct listing {
    const char *file;
    struct problems *problems;
    struct class_list *list;
    uint32_t rows[CLASS_LIMIT];
};

/* With one space between words, and each letter in its one composed form. */
static bool copy_name(char out[PUPIL_NAME_SIZE], const char *text, size_t length)
{
    char *composed = g_utf8_normalize(text, (gssize)length, G_NORMALIZE_NFC);
    char *end = g_strstrip(composed);
    for (const char *at = composed; *at; at++)
        if (*at != ' ' || at[1] != ' ')
            *end++ = *at;
    *end = '\0';
    bool fits = strlen(composed) < PUPIL_NAME_SIZE;
    text_copy(out, PUPIL_NAME_SIZE, composed);
    text_make_printable(out);
    g_free(composed);
    return fits;
}

/* As French lists have it: "SAMPLE Omar". */
static bool begins_with_capitals(const char *whole)
{
    return g_regex_match_simple("^\\p{Lu}[\\p{Lu}' -]{2,} \\p{Lu}\\p{Ll}[^ ]*$", whole, 0, 0);
}

/* "Omar Sample", "Sample, Omar", or either after a number or a bullet. */
static bool split_name(struct pupil_name *name, const char *whole, bool is_surname_first)
{
    const char *rest = whole + strspn(whole, "0123456789");
    rest = text_starts_with(whole, "•") ? whole + strlen("•") : rest + strspn(rest, ".)-*");
    if (rest > whole && (*rest == ' ' || (*rest && strchr(".)", rest[-1]))))
        whole = rest + strspn(rest, " ");
    const char *comma = strrchr(whole, ',');
    if (!comma && (is_surname_first || begins_with_capitals(whole)))
        comma = strrchr(whole, ' ');
    if (comma && comma[1])
        return copy_name(name->first, comma + 1, strlen(comma + 1)) &&
               copy_name(name->last, whole, (size_t)(comma - whole));
    size_t length = strcspn(whole, " ,");
    rest = whole + length + strspn(whole + length, " ,");
    return copy_name(name->first, whole, length) && copy_name(name->last, rest, strlen(rest));
}

static bool are_equal(const char *one, const char *other)
{
    return g_ascii_strcasecmp(one, other) == 0;
}

static void add(struct listing *listing, const struct pupil_name *name, uint32_t row)
{
    struct class_list *list = listing->list;
    for (size_t i = 0; i < list->count; i++) {
        if (are_equal(name->first, list->names[i].first) &&
            are_equal(name->last, list->names[i].last)) {
            problems_error(listing->problems, listing->file, row,
                           "this is the same name as on line %u; add a surname or an initial to "
                           "each, or take one out",
                           listing->rows[i]);
            return;
        }
    }
    listing->rows[list->count] = row;
    list->names[list->count++] = *name;
}

static void read_row(struct listing *listing, const struct class_columns *columns, guint row)
{
    const char *first = table_cell(columns->table, row, columns->preferred);
    first = *first ? first : table_cell(columns->table, row, columns->first);
    const char *last = table_cell(columns->table, row, columns->last);
    const char *whole = table_cell(columns->table, row, columns->whole);
    struct pupil_name name = {0};
    bool fits = *whole ? split_name(&name, whole, columns->is_surname_first)
                       : copy_name(name.first, first, strlen(first)) &&
                             copy_name(name.last, last, strlen(last));
    if (strchr(first, '\n') || strchr(last, '\n') || strchr(whole, '\n'))
        problems_error(listing->problems, listing->file, row + 1,
                       "this name runs on to the next line; close its quotes, or take them out");
    else if (!fits)
        problems_error(listing->problems, listing->file, row + 1,
                       "this is too long for a name; the limit is %d bytes", PUPIL_NAME_SIZE - 1);
    else if (g_regex_match_simple(":|^(boys|girls|total|[^\\pL\\pN]+)$", name.first,
                                  G_REGEX_CASELESS, 0))
        problems_warning(listing->problems, listing->file, row + 1,
                         "this is taken for a note, and is passed over");
    else if (!*name.first)
        problems_warning(listing->problems, listing->file, row + 1,
                         "this has no first name, and is passed over");
    else
        add(listing, &name, row + 1);
}

static void read_rows(struct listing *listing, const struct class_columns *columns)
{
    for (guint row = columns->start; row < columns->table->len; row++) {
        if (table_filled(columns->table, row) == 0 || class_columns_repeat_at(columns, row))
            continue;
        if (listing->list->count == CLASS_LIMIT) {
            problems_error(listing->problems, listing->file, row + 1,
                           "this pupil is one too many; the limit is %d", CLASS_LIMIT);
            return;
        }
        read_row(listing, columns, row);
    }
}

static void read_text(struct listing *listing, const char *text)
{
    struct class_columns columns;
    size_t errors_before = listing->problems->errors;
    if (class_columns_find(&columns, text, listing->file, listing->problems))
        read_rows(listing, &columns);
    g_ptr_array_unref(columns.table);
    if (listing->list->count == 0 && listing->problems->errors == errors_before)
        problems_error(listing->problems, listing->file, 1,
                       "there are no names; write one on each line");
}

struct class_list *class_list_read_memory(const char *file, const void *bytes, size_t size,
                                          struct problems *problems)
{
    enum { SIZE_LIMIT = 256 * 1024 };
    size_t errors_before = problems->errors;
    struct listing listing = {
        file, problems,
        .list =
            memory_zeroed(1, sizeof(struct class_list) + CLASS_LIMIT * sizeof(struct pupil_name))};
    char *text = size <= SIZE_LIMIT ? encoding_to_plain_text(bytes, size, true) : NULL;
    if (size > SIZE_LIMIT)
        problems_error(problems, file, 1,
                       "this is over %d KiB; save just the columns with the names, as CSV",
                       SIZE_LIMIT / 1024);
    else if (!text || text_starts_with(text, "{\\rtf") || text_starts_with(text, "%PDF"))
        problems_error(problems, file, 1,
                       "this is not plain text; in the spreadsheet, choose Save As and then CSV");
    else
        read_text(&listing, text);
    g_free(text);
    if (problems->errors == errors_before)
        return listing.list;
    free(listing.list);
    return NULL;
}

struct class_list *class_list_read_file(const char *path, struct problems *problems)
{
    size_t size = 0;
    void *bytes = ini_read_bytes(path, &size, problems);
    struct class_list *list = bytes ? class_list_read_memory(path, bytes, size, problems) : NULL;
    free(bytes);
    return list;
}
