/* [win NAME] sections. */
#include "machine_reader.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>

static bool add_choice(struct reader *reader, const struct ini_entry *match, const char *name,
                       struct match_entry *entry)
{
    if (*name == '\0')
        return reader_error(reader, match->line,
                            "match: a name is missing; put one on each side of every comma and |");
    if (ini_names_equal(name, "any") || ini_names_equal(name, "same"))
        return reader_error(reader, match->line,
                            "match: %s cannot be joined with |; write it alone", name);
    size_t symbol = reader_find_symbol(reader, match, name);
    entry->symbols |= symbol_bit(symbol);
    return symbol != NO_SYMBOL &&
           (reader->machine->symbols[symbol].role != ROLE_LOSER ||
            reader_error(reader, match->line,
                         "match: %s is the loser, which never counts toward a win; write any "
                         "for a window that does not matter",
                         name));
}

static bool read_entry(struct reader *reader, const struct ini_entry *match, char *text,
                       struct match_entry *entry)
{
    text = reader_bare(text);
    entry->kind = ini_names_equal(text, "any")    ? MATCH_ANY
                  : ini_names_equal(text, "same") ? MATCH_SAME
                                                  : MATCH_SYMBOLS;
    while (entry->kind == MATCH_SYMBOLS && text)
        if (!add_choice(reader, match, reader_bare(strsep(&text, "|")), entry))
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
            good = read_entry(reader, match, text, &win->entries[count]);
    }
    free(copy);
    if (good && count != reels && !reader->reels_unknown)
        reader_error(reader, match->line,
                     "match: %zu %s for %zu reels; give one a reel, with commas between, and any "
                     "where a window does not matter",
                     count, count == 1 ? "entry" : "entries", reels);
}

/* Like 100,200,300 on a machine with three bets. */
static bool looks_like_prizes(const char *text, size_t bets)
{
    size_t groups = 1;
    for (const char *comma = text; (comma = strchr(comma, ',')); comma++, groups++)
        if (comma[1] == '0' || comma - text < 2)
            return false;
    return groups == bets && bets > 1;
}

/* What reads as one amount is one, as "1,500" always was. */
static void read_pays(struct reader *reader, const struct ini_entry *pays, struct machine_win *win)
{
    struct machine *machine = reader->machine;
    struct complaint why;
    struct value_list list;
    if (value_amount(pays->value, 1, MACHINE_MAX_AMOUNT, &win->pays, &why)) {
        if (looks_like_prizes(pays->value, machine->bet_count))
            problems_warning(reader->problems, machine->file, pays->line,
                             "pays: this is one amount, %s; for a prize at each bet, put a space "
                             "after each comma",
                             figure_money(win->pays).text);
        return;
    }
    if (reader->bets_unknown)
        return;
    if (!strchr(pays->value, ',')) {
        reader_refuse(reader, pays, &why);
        return;
    }
    if (!reader_numbers(reader, pays, MACHINE_MAX_AMOUNT, machine->bet_count, &list))
        return;
    if (list.count != machine->bet_count || list.count == 1) {
        if (list.count == 1)
            reader_refuse(reader, pays, &why);
        else
            reader_error(reader, pays->line,
                         "pays: there are %zu amounts for %zu bet%s; give one, which is times the "
                         "bet, or the whole prize for each bet",
                         list.count, machine->bet_count, machine->bet_count == 1 ? "" : "s");
        return;
    }
    machine->has_prizes = true;
    for (size_t i = 0; i < list.count; i++) {
        size_t place = 0;
        while (machine->bets[place] != reader->written_bets[i])
            place++;
        if (!value_amount(list.items[i], 1, MACHINE_MAX_AMOUNT, &win->prizes[place], &why)) {
            reader_refuse(reader, pays, &why);
            return;
        }
    }
}

/* What it pays at the highest bet. */
static money rank(const struct machine *machine, const struct machine_win *win)
{
    size_t highest = machine->bet_count - 1;
    return win->pays ? win->pays * machine->bets[highest] : win->prizes[highest];
}

void reader_add_win(struct reader *reader, const struct ini_section *section)
{
    static const char *const keys[] = {"match",   "order", "pays",  "wild",  "prize", "stock",
                                       "per_day", "pulse", "image", "glyph", "crop",  NULL};
    static const char *const orders[] = {"fixed", "any", NULL};
    struct machine_win win = {.line = section->line, .takes_wilds = true};
    reader_check_keys(reader, section, keys);
    if (!reader_name(reader, section, win.name))
        return;
    if (reader->machine->pays_ways)
        reader_error(
            reader, section->line,
            "a [win] is for lines, and this machine has pay = ways; give each symbol its own pays");
    win.any_order = reader_keyword(reader, section, "order", orders) == 1;

    const struct ini_entry *match = ini_find(section, "match");
    if (match)
        read_match(reader, match, &win);
    else
        reader_error(reader, section->line,
                     "%s has no match; add a line like match = same, same, any", win.name);

    const struct ini_entry *pays = ini_find(section, "pays");
    struct complaint why;
    if (reader_add_gift(reader, section, &win))
        win.pays = 1;
    else if (!pays)
        reader_error(reader, section->line, "%s has no prize; add a line like pays = 10", win.name);
    else
        read_pays(reader, pays, &win);
    const struct ini_entry *wild = ini_find(section, "wild");
    if (wild && !value_boolean(wild->value, &win.takes_wilds, &why))
        reader_refuse(reader, wild, &why);

    struct machine *machine = reader->machine;
    size_t place = machine->win_count++;
    for (; place > 0 && rank(machine, &machine->wins[place - 1]) < rank(machine, &win); place--)
        machine->wins[place] = machine->wins[place - 1];
    machine->wins[place] = win;
}
