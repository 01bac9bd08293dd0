/* [strips] and [lines], whose keys are numbers. */
#include "machine_reader.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Puts each entry in the place of its number, less 1. False after an error. */
static bool sort_by_number(struct reader *reader, const struct ini_section *section, size_t most,
                           const char *what, const struct ini_entry **entries)
{
    bool good = true;
    for (const struct ini_entry *entry = section->entries;
         entry < section->entries + section->count; entry++) {
        int64_t number = 0;
        if (!text_to_integer(entry->key, 1, (int64_t)most, &number))
            good = reader_error(reader, entry->line,
                                "\"%.40s\" is not %s; number them from 1 to %zu, as in 1 = ...",
                                entry->key, what, most);
        else if (entries[number - 1])
            good = reader_error(reader, entry->line,
                                "%" PRId64 " is on line %" PRIu32 " already; keep one", number,
                                entries[number - 1]->line);
        else
            entries[number - 1] = entry;
    }
    return good;
}

/* A spreadsheet's row comes with tabs, and a printed one with spaces. Free the result. */
static char *with_commas(const struct machine *machine, const char *value)
{
    char *copy = memory_copy_text(value), *out = copy;
    char blank = strchr(value, '\t') ? '\t' : ' ';
    bool is_whole = strchr(value, ',');
    for (size_t i = 0; i < machine->symbol_count; i++)
        is_whole = is_whole || ini_names_equal(value, machine->symbols[i].name);
    if (is_whole)
        return copy;
    for (; *value; value++)
        if (*value != blank)
            *out++ = *value;
        else if (blank == '\t' || value[1] != ' ')
            *out++ = ',';
    *out = '\0';
    return copy;
}

/* Split here and not by value_list, because a strip outgrows a list. */
static bool read_strip(struct reader *reader, const struct ini_entry *entry, size_t reel)
{
    struct machine *machine = reader->machine;
    char *copy = with_commas(machine, entry->value);
    size_t length = 0;
    bool good = *copy || reader_error(reader, entry->line,
                                      "strip %s is empty; list its symbols, with commas between",
                                      entry->key);
    for (char *rest = copy; good && rest && *rest; length++) {
        const char *name = reader_bare(strsep(&rest, ","));
        size_t symbol = NO_SYMBOL;
        if (length == MACHINE_MAX_STRIP)
            reader_error(reader, entry->line, "strip %s is too long; the limit is %d stops",
                         entry->key, MACHINE_MAX_STRIP);
        else if (*name == '\0')
            reader_error(
                reader, entry->line,
                "strip %s: stop %zu has no name; for a gap, name a symbol with role = blank",
                entry->key, length + 1);
        else
            symbol = reader_find_symbol(reader, entry, name);
        good = symbol != NO_SYMBOL;
        if (good) {
            machine->strips[reel][length] = (uint8_t)symbol;
            machine->symbols[symbol].weights[reel]++;
        }
    }
    free(copy);
    return good;
}

void reader_add_strips(struct reader *reader, const struct ini_section *section)
{
    const struct ini_entry *entries[SLOT_MAX_REELS] = {0};
    size_t reels = reader->machine->reels;
    reader->machine->has_strips = true;
    reader->weights_unknown =
        true; /* strips are never too long together, and say if they are empty */
    if (reader->reels_unknown ||
        !sort_by_number(reader, section, reels, "one of the reels that [machine] has", entries))
        return;
    for (size_t reel = 0; reel < reels; reel++) {
        if (entries[reel])
            read_strip(reader, entries[reel], reel);
        else
            reader_error(reader, section->line, "reel %zu has no strip; add %zu = and its symbols",
                         reel + 1, reel + 1);
    }
}

static bool read_line(struct reader *reader, const struct ini_entry *entry, uint8_t *rows)
{
    const struct machine *machine = reader->machine;
    struct value_list list;
    struct complaint why;
    char *copy = with_commas(machine, entry->value);
    bool is_list = value_list(copy, &list, &why);
    free(copy);
    if (!is_list)
        return reader_refuse(reader, entry, &why);
    if (list.count != machine->reels)
        return reader_error(
            reader, entry->line,
            "line %s has %zu row%s for %zu reels; give one a reel, with commas between", entry->key,
            list.count, list.count == 1 ? "" : "s", machine->reels);
    for (size_t reel = 0; reel < machine->reels; reel++) {
        int64_t row = 0;
        if (!value_integer(list.items[reel], 1, (int64_t)machine->rows, &row, &why))
            return reader_error(reader, entry->line,
                                "line %s leaves the grid at reel %zu, with \"%.20s\"; rows count "
                                "from 1 at the top, and [machine] has rows = %zu",
                                entry->key, reel + 1, list.items[reel], machine->rows);
        rows[reel] = (uint8_t)(row - 1);
    }
    return true;
}

static void warn_if_repeated(struct reader *reader, const struct ini_entry *entry, size_t line)
{
    const struct machine *machine = reader->machine;
    for (size_t earlier = 0; earlier < line; earlier++) {
        if (memcmp(machine->lines[earlier], machine->lines[line], machine->reels) != 0)
            continue;
        problems_warning(reader->problems, machine->file, entry->line,
                         "line %zu is the same as line %zu, and pays as well; check its rows",
                         line + 1, earlier + 1);
        return;
    }
}

void reader_add_lines(struct reader *reader, const struct ini_section *section)
{
    struct machine *machine = reader->machine;
    const struct ini_entry *entries[MACHINE_MAX_LINES] = {0};
    if (machine->pays_ways) {
        reader_error(reader, section->line,
                     "a machine with pay = ways has no lines; take out one or the other");
        return;
    }
    if (reader->reels_unknown || reader->rows_unknown || section->count == 0 ||
        !sort_by_number(reader, section, MACHINE_MAX_LINES, "a line's number", entries))
        return;
    machine->line_count = section->count;
    bool good = true;
    for (size_t line = 0; line < machine->line_count; line++) {
        if (!entries[line]) {
            reader_error(reader, section->line,
                         "there is no line %zu; number them from 1, with no gaps", line + 1);
            return;
        }
        good = read_line(reader, entries[line], machine->lines[line]) && good;
        if (good)
            warn_if_repeated(reader, entries[line], line);
    }
}
