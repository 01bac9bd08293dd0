/* [win NAME] sections. */
#include "machine_reader.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>

/* Drops the spaces and quotes around a name, as any list does. */
static char *bare(char *name)
{
    struct value_list list;
    struct complaint why;
    if (value_list(name, &list, &why))
        text_copy(name, strlen(name) + 1, list.count ? list.items[0] : "");
    return name;
}

static bool add_choice(struct reader *reader, uint32_t line, const char *name,
                       struct match_entry *entry)
{
    const struct machine *machine = reader->machine;
    const char *known[MACHINE_MAX_SYMBOLS + 2] = {"any", "same"};
    for (size_t i = 0; i < machine->symbol_count; i++) {
        known[i + 2] = machine->symbols[i].name;
        if (!ini_names_equal(name, machine->symbols[i].name))
            continue;
        entry->symbols |= UINT32_C(1) << i;
        return machine->symbols[i].role != ROLE_LOSER ||
               reader_error(reader, line,
                            "match: %s is the loser, which never counts toward a win; write any "
                            "for a window that does not matter",
                            name);
    }
    if (*name == '\0')
        return reader_error(reader, line,
                            "match: a name is missing; put one on each side of every comma and |");
    if (ini_names_equal(name, "any") || ini_names_equal(name, "same"))
        return reader_error(reader, line, "match: %s cannot be joined with |; write it alone",
                            name);
    char shown[64];
    TEXT_COPY(shown, name);
    struct guess guess = text_guess(shown, known, machine->symbol_count + 2);
    for (size_t i = 0; i < machine->symbol_count; i++)
        if (text_equal(name, machine->symbols[i].glyph))
            TEXT_FORMAT(guess.text, "did you mean %s?", machine->symbols[i].name);
    return !reader->symbols_unknown &&
           reader_error(reader, line, "match: unknown symbol \"%s\"%s%s", shown,
                        strchr(name, ' ') ? ". Put a comma between reels; " : "; ", guess.text);
}

static bool read_entry(struct reader *reader, uint32_t line, char *text, struct match_entry *entry)
{
    text = bare(text);
    entry->kind = ini_names_equal(text, "any")    ? MATCH_ANY
                  : ini_names_equal(text, "same") ? MATCH_SAME
                                                  : MATCH_SYMBOLS;
    while (entry->kind == MATCH_SYMBOLS && text)
        if (!add_choice(reader, line, bare(strsep(&text, "|")), entry))
            return false;
    return true;
}

/* Split here and not by value_list, because a choice of many symbols outgrows a list's item. */
static void read_match(struct reader *reader, const struct ini_entry *match,
                       struct machine_win *win)
{
    char *copy = memory_copy_text(match->value);
    size_t count = 0, reels = reader->machine->reels;
    bool good = true;
    for (char *rest = copy; good && rest && *rest; count++) {
        char *text = strsep(&rest, ",");
        if (count < reels)
            good = read_entry(reader, match->line, text, &win->entries[count]);
    }
    free(copy);
    if (good && count != reels && !reader->reels_unknown)
        reader_error(reader, match->line,
                     "match: %zu %s for %zu reels; give one a reel, with commas between, and any "
                     "where a window does not matter",
                     count, count == 1 ? "entry" : "entries", reels);
}

void reader_add_win(struct reader *reader, const struct ini_section *section)
{
    static const char *const keys[] = {"match", "order", "pays", NULL};
    static const char *const orders[] = {"fixed", "any", NULL};
    struct machine_win win = {.line = section->line};
    reader_check_keys(reader, section, keys);
    if (!reader_name(reader, section, win.name))
        return;
    win.any_order = reader_keyword(reader, section, "order", orders) == 1;

    const struct ini_entry *match = ini_find(section, "match");
    if (match)
        read_match(reader, match, &win);
    else
        reader_error(reader, section->line,
                     "%s has no match; add a line like match = same, same, any", win.name);

    const struct ini_entry *pays = ini_find(section, "pays");
    struct complaint why;
    if (!pays)
        reader_error(reader, section->line, "%s has no prize; add a line like pays = 10", win.name);
    else if (!value_amount(pays->value, 1, MACHINE_MAX_AMOUNT, &win.pays, &why))
        reader_refuse(reader, pays, &why);

    struct machine *machine = reader->machine;
    size_t place = machine->win_count++;
    for (; place > 0 && machine->wins[place - 1].pays < win.pays; place--)
        machine->wins[place] = machine->wins[place - 1];
    machine->wins[place] = win;
}
