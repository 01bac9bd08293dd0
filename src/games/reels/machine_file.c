/* A machine file as a whole, and its [machine] section. */
#include "machine_reader.h"
#include "pay/pay.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct machine_look default_look = {
    .background = RGB(0x0b1030),
    .drum = RGB(0xf6efdc),
    .rim = RGB(0xc99a3c),
    .accent = RGB(0xffc83d),
    .has_stars = true,
    .shows_name = true,
};

/* The id is part of ledger keys, so it is short and plain. Where that loses something of the file's
 * name, a hash keeps two machines apart. */
static void name_after_file(struct machine *machine)
{
    enum { LONGEST_STEM = 24 };
    const char *slash = strrchr(machine->file, '/');
    const char *stem = slash ? slash + 1 : machine->file;
    size_t length = strlen(stem);
    if (length > 4 && strcasecmp(stem + length - 4, ".ini") == 0)
        length -= 4;
    TEXT_FORMAT(machine->name, "%.*s", (int)length, stem);

    TEXT_COPY(machine->id, "reels-");
    size_t kept = 0;
    for (size_t i = 0; i < length && kept < LONGEST_STEM; i++) {
        unsigned char letter = (unsigned char)stem[i];
        if (letter < 0x80 && (isalnum(letter) || letter == '-' || letter == '_')) {
            TEXT_APPEND(machine->id, "%c", tolower(letter));
            kept++;
        }
    }
    if (kept < length)
        TEXT_APPEND(machine->id, "-%08" PRIx32, (uint32_t)hash_bytes(HASH_START, stem, length));
}

static bool read_bets(struct reader *reader, const struct ini_entry *entry)
{
    struct value_list list;
    if (!reader_numbers(reader, entry, MACHINE_MAX_BET, 0, &list))
        return false;
    if (list.count == 0 || list.count > SLOT_MAX_BETS)
        return reader_error(reader, entry->line, "bets: there are %zu; give from 1 to %d",
                            list.count, SLOT_MAX_BETS);
    money *bets = reader->machine->bets;
    for (size_t i = 0; i < list.count; i++) {
        struct complaint why;
        money bet = 0;
        if (!value_amount(list.items[i], 1, MACHINE_MAX_BET, &bet, &why))
            return reader_refuse(reader, entry, &why);
        reader->written_bets[i] = bet;
        size_t place = i;
        for (; place > 0 && bets[place - 1] > bet; place--)
            bets[place] = bets[place - 1];
        if (place > 0 && bets[place - 1] == bet)
            return reader_error(reader, entry->line, "bets: %s is listed twice; keep one",
                                figure_money(bet).text);
        bets[place] = bet;
    }
    reader->machine->bet_count = list.count;
    return true;
}

static void read_money(struct reader *reader, const struct ini_section *section)
{
    struct machine *machine = reader->machine;
    const struct ini_entry *bets = ini_find(section, "bets");
    const struct ini_entry *balance = ini_find(section, "start_balance");
    struct complaint why;
    reader->bets_unknown = bets && !read_bets(reader, bets);
    if (balance &&
        !value_amount(balance->value, 0, MACHINE_MAX_AMOUNT, &machine->start_balance, &why))
        reader_refuse(reader, balance, &why);
    reader_integer(reader, section, "cost", 1, MACHINE_MAX_COST, &machine->cost);
    reader->money_line = balance ? balance->line : bets ? bets->line : section->line;
}

static void read_machine(struct reader *reader, const struct ini_section *section)
{
    static const char *const keys[] = {
        "name",   "reels", "bets",  "start_balance", "background", "drum", "rim",
        "accent", "text",  "stars", "font",          "picture",    "logo", "tagline",
        "rows",   "pay",   "cost",  "next_turn",     NULL};
    struct machine *machine = reader->machine;
    static const char *const pay_kinds[] = {"lines", "ways", NULL};
    reader_check_keys(reader, section, keys);

    int64_t reels = MACHINE_MIN_REELS, rows = 1;
    reader->reels_unknown =
        !reader_integer(reader, section, "reels", MACHINE_MIN_REELS, SLOT_MAX_REELS, &reels);
    reader->rows_unknown = !reader_integer(reader, section, "rows", 1, SLOT_MAX_ROWS, &rows);
    machine->reels = (size_t)reels;
    machine->rows = (size_t)rows;
    machine->pays_ways = reader_keyword(reader, section, "pay", pay_kinds) == 1;
    machine->line_count = !machine->pays_ways;
    memset(machine->lines[0], (int)(rows - 1) / 2, sizeof(machine->lines[0]));
    if (!reader->gift_line)
        read_money(reader, section);
    reader_add_turns(reader, section);
    reader_add_look(reader, section);
}

/* [Free Spins] reads as a kind and a name. */
static bool is_free_spins_in_two_words(const struct ini_section *section)
{
    return text_equal(section->kind, "free") && ini_names_equal(section->name, "spins");
}

static const char *kind_of(const struct ini_section *section)
{
    return is_free_spins_in_two_words(section) ? "free_spins" : section->kind;
}

static bool has_name(const struct ini_section *section)
{
    return *section->name && !is_free_spins_in_two_words(section);
}

static bool takes_name(const char *kind)
{
    return text_equal(kind, "symbol") || text_equal(kind, "win");
}

/* A heading like [cake] is a name without its kind, which its keys give away. */
static void refuse_kind(struct reader *reader, const struct ini_section *section, const char *kind,
                        const char *nearest)
{
    const char *by_keys = ini_find(section, "match")                                 ? "win"
                          : ini_find(section, "glyph") || ini_find(section, "image") ? "symbol"
                                                                                     : NULL;
    if (by_keys && !*section->name)
        reader_error(reader, section->line, "unknown section [%s]; did you mean [%s %s]?", kind,
                     by_keys, kind);
    else if (!nearest)
        reader_error(reader, section->line,
                     "unknown section [%s]; write [machine], [symbol NAME], [win NAME], [strips], "
                     "[lines], [free-spins] or [sounds]",
                     kind);
    else
        reader_error(reader, section->line, "unknown section [%s]; did you mean [%s%s]?", kind,
                     nearest, takes_name(nearest) ? " NAME" : "");
}

static void check_heading(struct reader *reader, const struct ini_section *section)
{
    static const char *const kinds[] = {"machine", "symbol", "win",       "sounds",
                                        "strips",  "lines",  "free-spins"};
    char kind[64];
    TEXT_COPY(kind, kind_of(section));
    const char *nearest = text_nearest(kind, kinds, COUNT_OF(kinds));
    if (*kind == '\0' && section->count > 0)
        reader_error(reader, section->entries[0].line,
                     "this key is above the first heading; put it under [machine]");
    else if (*kind && (!nearest || !ini_names_equal(kind, nearest)))
        refuse_kind(reader, section, kind, nearest);
    else if (text_equal(kind, "machine") && *section->name)
        reader_error(reader, section->line,
                     "this heading takes no name; write [machine], and name = ... below it");
    else if (*kind && !takes_name(kind) && has_name(section))
        reader_error(reader, section->line, "this heading takes no name; write [%s]", nearest);
}

/* Whether there are no more than `limit` sections of that kind. */
static bool check_count(struct reader *reader, const struct ini *ini, const char *kind,
                        size_t limit)
{
    size_t count = 0;
    for (size_t i = 0; i < ini->count; i++)
        if (text_equal(ini->sections[i].kind, kind) && ++count > limit)
            return reader_error(reader, ini->sections[i].line,
                                "this %s is one too many; the limit is %zu", kind, limit);
    return true;
}

static void note_strips(struct reader *reader, const struct ini_section *section)
{
    reader->strips_line = section->line;
}

static bool check_not_empty(struct reader *reader, const struct ini *ini)
{
    bool has_symbols = false, has_wins = false;
    for (const struct ini_section *each = ini->sections; each < ini->sections + ini->count;
         each++) {
        has_symbols = has_symbols || text_equal(each->kind, "symbol");
        has_wins = has_wins || text_equal(each->kind, "win") ||
                   (text_equal(each->kind, "symbol") && ini_find(each, "pays"));
    }
    if (!has_symbols)
        return reader_error(reader, 1, "this machine has no symbols; add a [symbol NAME] section");
    return has_wins ||
           reader_error(
               reader, 1,
               "this machine has no wins; add a [win NAME] section, or give a symbol pays");
}

static void read_each(struct reader *reader, const struct ini *ini, const char *kind,
                      void (*read)(struct reader *reader, const struct ini_section *section))
{
    for (size_t i = 0; i < ini->count; i++)
        if (text_equal(kind_of(&ini->sections[i]), kind) &&
            (takes_name(kind) || !has_name(&ini->sections[i])))
            read(reader, &ini->sections[i]);
}

/* Kind by kind, so that the sections may stand in any order. */
static void read_sections(struct reader *reader, const struct ini *ini)
{
    for (size_t i = 0; i < ini->count; i++)
        check_heading(reader, &ini->sections[i]);
    if (!check_count(reader, ini, "symbol", MACHINE_MAX_SYMBOLS) ||
        !check_count(reader, ini, "win", MACHINE_MAX_WINS) || !check_not_empty(reader, ini))
        return;
    reader_note_gifts(reader, ini);
    read_each(reader, ini, "machine", read_machine);
    read_each(reader, ini, "sounds", reader_add_sounds);
    read_each(reader, ini, "strips", note_strips);
    read_each(reader, ini, "symbol", reader_add_symbol);
    read_each(reader, ini, "strips", reader_add_strips);
    read_each(reader, ini, "lines", reader_add_lines);
    read_each(reader, ini, "free_spins", reader_add_free_spins);
    reader_check_stops(reader);
    read_each(reader, ini, "win", reader_add_win);
}

/* What can be told only of a machine that has no other fault. */
static void complete(struct reader *reader)
{
    struct machine *machine = reader->machine;
    if (machine->cost == 0)
        machine->cost = machine->pays_ways ? 1 : (int64_t)machine->line_count;
    if (reader->gift_line)
        reader_rank_gifts(reader);
    machine_make_index(machine);
    reader_check_free_spins(reader);
    if (machine->start_balance < machine->bets[0] * machine->cost)
        problems_warning(reader->problems, machine->file, reader->money_line,
                         "a new game cannot afford a spin; raise start_balance or lower the bets");
}

/* Frees the ini. One that was read with errors is still checked, to report all faults at once. */
static struct machine *build(struct ini *ini, bool read_well, const char *file,
                             struct assets *assets, struct problems *problems)
{
    struct machine *machine = memory_zeroed(1, sizeof(*machine));
    TEXT_COPY(machine->file, file);
    name_after_file(machine);
    machine->reels = MACHINE_MIN_REELS;
    machine->rows = machine->line_count = 1;
    machine->free_spin_multiplier = 1;
    machine->retriggers = true;
    machine->bets[machine->bet_count++] = 1;
    machine->start_balance = 100;
    machine->look = default_look;

    size_t errors_before = problems->errors;
    struct reader reader = {.machine = machine, .assets = assets, .problems = problems};
    if (read_well || ini->count > 0)
        read_sections(&reader, ini);
    ini_free(ini);
    if (read_well && problems->errors == errors_before)
        complete(&reader);
    if (!read_well || problems->errors != errors_before) {
        free(machine);
        return NULL;
    }
    return machine;
}

struct machine *machine_read_file(const char *path, struct assets *assets,
                                  struct problems *problems)
{
    struct ini ini;
    bool read_well = ini_read_file(&ini, path, problems);
    return build(&ini, read_well, path, assets, problems);
}

struct machine *machine_read_memory(const char *file, const void *bytes, size_t size,
                                    struct assets *assets, struct problems *problems)
{
    struct ini ini;
    bool read_well = ini_read_memory(&ini, file, bytes, size, problems);
    return build(&ini, read_well, file, assets, problems);
}
