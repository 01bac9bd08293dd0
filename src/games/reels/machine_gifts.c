/* The keys of a machine that gives prizes in place of money. */
#include "machine_reader.h"
#include "odds/odds.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { USUAL_TURN_S = 10, LONGEST_TURN_S = 86400, USUAL_PULSE_MS = 500, LONGEST_PULSE_MS = 10000 };

_Static_assert((int)GIFTS_LIMIT >= MACHINE_MAX_WINS, "each win may have a prize of its own");

static void refuse_money(struct reader *reader, const struct ini_section *section)
{
    static const char *const keys[] = {"pays", "free_spins", "multiplier"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const struct ini_entry *entry = ini_find(section, keys[i]);
        if (entry)
            reader_error(reader, entry->line,
                         "%s: this is for play money, and line %" PRIu32
                         " gives a prize; a machine has one or the other, so take this out",
                         keys[i], reader->gift_line);
    }
}

void reader_note_gifts(struct reader *reader, const struct ini *ini)
{
    const struct ini_section *end = ini->sections + ini->count;
    for (const struct ini_section *each = ini->sections; each < end && !reader->gift_line; each++)
        if (text_equal(each->kind, "win") && ini_find(each, "prize"))
            reader->gift_line = ini_find(each, "prize")->line;
    for (const struct ini_section *each = ini->sections; each < end && reader->gift_line; each++)
        refuse_money(reader, each);
    reader->machine->gifts.next_turn = (millis)USUAL_TURN_S * 1000;
}

static void warn_if_there(struct reader *reader, const struct ini_section *section, const char *key,
                          const char *why)
{
    const struct ini_entry *entry = ini_find(section, key);
    if (entry)
        problems_warning(reader->problems, reader->machine->file, entry->line,
                         "%s: this does nothing, as %s; take it out", key, why);
}

void reader_add_turns(struct reader *reader, const struct ini_section *section)
{
    static const char *const money_keys[] = {"bets", "start_balance", "cost"};
    struct machine *machine = reader->machine;
    if (!reader->gift_line) {
        warn_if_there(reader, section, "next_turn", "no win has a prize");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(money_keys); i++)
        warn_if_there(reader, section, money_keys[i], "a prize machine has no money");
    if (machine->rows > 1)
        reader_error(reader, ini_find(section, "rows")->line,
                     "rows: a prize machine has one row, so that a spin wins one prize at most; "
                     "take this out");

    const struct ini_entry *turn = ini_find(section, "next_turn");
    struct complaint why;
    int64_t seconds = 0;
    if (!turn)
        return;
    if (ini_names_equal(turn->value, "staff")) {
        machine->gifts.next_turn = NEVER;
    } else if (value_integer(turn->value, 0, LONGEST_TURN_S, &seconds, &why)) {
        machine->gifts.next_turn = seconds * 1000;
    } else {
        value_refuse(&why, turn->value, "staff, or a number of seconds from 0 to %d",
                     LONGEST_TURN_S);
        reader_refuse(reader, turn, &why);
    }
}

/* Wins with one prize share its keys, which any of them may give. Until then it is `unset`. */
static void read_shared(struct reader *reader, const struct ini_section *section, const char *key,
                        int64_t low, int64_t high, int64_t unset, int64_t *result)
{
    int64_t number = *result;
    reader_integer(reader, section, key, low, high, &number);
    if (*result != unset && number != *result)
        reader_error(reader, ini_find(section, key)->line,
                     "%s: an earlier win with the same prize has %" PRId64
                     ", and they share it; give it once",
                     key, *result);
    *result = number;
}

static size_t find_or_add(struct machine_gifts *gifts, const char *name, const char *win)
{
    for (size_t i = 0; i < gifts->list.count; i++)
        if (ini_names_equal(name, gifts->list.all[i].name))
            return i;
    struct gift *gift = &gifts->list.all[gifts->list.count];
    *gift = (struct gift){.stock = UNLIMITED, .per_day = UNLIMITED};
    TEXT_COPY(gift->name, name);
    TEXT_COPY(gift->alias, win);
    TEXT_COPY(gifts->faces[gifts->list.count].name, win);
    gifts->pulses[gifts->list.count] = NEVER;
    return gifts->list.count++;
}

static void refuse_gift_keys(struct reader *reader, const struct ini_section *section)
{
    static const char *const keys[] = {"stock", "per_day", "pulse", "image", "glyph", "crop"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const struct ini_entry *entry = ini_find(section, keys[i]);
        if (entry)
            reader_error(reader, entry->line,
                         "%s: this is for a win with a prize; write prize = ... in place of pays, "
                         "or take this out",
                         keys[i]);
    }
}

bool reader_add_gift(struct reader *reader, const struct ini_section *section,
                     struct machine_win *win)
{
    if (!reader->gift_line) {
        refuse_gift_keys(reader, section);
        reader_translations(reader, section, "prize", "");
        return false;
    }
    const struct ini_entry *prize = ini_find(section, "prize");
    if (!prize && !ini_find(section, "pays"))
        reader_error(reader, section->line, "%s has no prize; add a line like prize = Free coffee",
                     win->name);
    if (!prize)
        return true;
    char name[GIFT_NAME_SIZE];
    reader_words(reader, prize, name, sizeof(name), "a name");
    struct machine_gifts *gifts = &reader->machine->gifts;
    win->gift = find_or_add(gifts, name, win->name);
    struct gift *gift = &gifts->list.all[win->gift];
    reader_translations(reader, section, "prize", gift->name);
    read_shared(reader, section, "stock", 0, GIFT_MOST_STOCK, UNLIMITED, &gift->stock);
    read_shared(reader, section, "per_day", 1, GIFT_MOST_STOCK, UNLIMITED, &gift->per_day);
    read_shared(reader, section, "pulse", 0, LONGEST_PULSE_MS, NEVER, &gifts->pulses[win->gift]);
    if (ini_find(section, "image") || ini_find(section, "glyph")) {
        gifts->faces[win->gift].image = NULL;
        gifts->faces[win->gift].glyph[0] = '\0';
        reader_add_face(reader, section, &gifts->faces[win->gift], 46);
    }
    return true;
}

/* If it were the machine's only win. */
static int64_t count_ways(const struct machine *machine, struct machine *trial, size_t win)
{
    struct odds_sheet sheet;
    trial->wins[0] = machine->wins[win];
    trial->win_count = 1;
    machine_make_index(trial);
    machine_odds(trial, 1, false, &sheet);
    return sheet.wins[0].ways;
}

/* Prizes have no amounts to compare, so the rarest counts as the best. */
static void sort_by_rarity(struct machine *machine)
{
    struct machine *trial = memory_zeroed(1, sizeof(*trial));
    *trial = *machine;
    int64_t ways[MACHINE_MAX_WINS];
    for (size_t i = 0; i < machine->win_count; i++) {
        struct machine_win win = machine->wins[i];
        int64_t own = count_ways(machine, trial, i);
        size_t place = i;
        for (; place > 0 && ways[place - 1] > own; place--) {
            ways[place] = ways[place - 1];
            machine->wins[place] = machine->wins[place - 1];
        }
        ways[place] = own;
        machine->wins[place] = win;
    }
    free(trial);
}

/* One with no picture of its own has that of the one symbol that its win names. */
static void lend_face(const struct machine *machine, const struct machine_win *win,
                      struct machine_symbol *face)
{
    uint32_t named = 0;
    for (size_t reel = 0; reel < machine->reels; reel++)
        named |= win->entries[reel].symbols;
    if (!face->image && !face->glyph[0] && __builtin_popcount(named) == 1)
        *face = machine->symbols[__builtin_ctz(named)];
}

void reader_rank_gifts(struct reader *reader)
{
    struct machine *machine = reader->machine;
    if (pow((double)machine->symbol_count, (double)machine->reels) > MACHINE_MAX_GIFT_LINES) {
        reader_error(reader, reader->gift_line,
                     "a prize machine of %zu reels may have %d symbols, and this has %zu; use "
                     "fewer of either",
                     machine->reels, (int)pow(MACHINE_MAX_GIFT_LINES, 1 / (double)machine->reels),
                     machine->symbol_count);
        return;
    }
    sort_by_rarity(machine);
    for (const struct machine_win *win = machine->wins; win < machine->wins + machine->win_count;
         win++) {
        lend_face(machine, win, &machine->gifts.faces[win->gift]);
        if (machine->gifts.pulses[win->gift] == NEVER)
            machine->gifts.pulses[win->gift] = USUAL_PULSE_MS;
    }
}
