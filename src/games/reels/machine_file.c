/* A machine file as a whole, and its [machine] section. */
#include "machine_match.h"
#include "machine_reader.h"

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
    bool good = !bets || read_bets(reader, bets);
    if (balance &&
        !value_amount(balance->value, 0, MACHINE_MAX_AMOUNT, &machine->start_balance, &why))
        good = reader_refuse(reader, balance, &why);
    const struct ini_entry *cause = balance ? balance : bets;
    if (good && cause && machine->start_balance < machine->bets[0])
        problems_warning(reader->problems, machine->file, cause->line,
                         "a new game cannot afford a spin; raise start_balance or lower the bets");
}

static void read_machine(struct reader *reader, const struct ini_section *section)
{
    static const char *const keys[] = {"name", "reels",   "bets",   "start_balance", "background",
                                       "drum", "rim",     "accent", "text",          "stars",
                                       "font", "picture", "logo",   "tagline",       NULL};
    struct machine *machine = reader->machine;
    struct complaint why;
    reader_check_keys(reader, section, keys);

    const struct ini_entry *reels = ini_find(section, "reels");
    int64_t count = MACHINE_MIN_REELS;
    if (reels && !value_integer(reels->value, MACHINE_MIN_REELS, SLOT_MAX_REELS, &count, &why)) {
        reader_refuse(reader, reels, &why);
        reader->reels_unknown = true;
    }
    machine->reels = (size_t)count;
    read_money(reader, section);
    reader_add_look(reader, section);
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
                     "unknown section [%s]; write [machine], [symbol NAME], [win NAME] or [sounds]",
                     kind);
    else
        reader_error(reader, section->line, "unknown section [%s]; did you mean [%s%s]?", kind,
                     nearest, takes_name(nearest) ? " NAME" : "");
}

static void check_heading(struct reader *reader, const struct ini_section *section)
{
    static const char *const kinds[] = {"machine", "symbol", "win", "sounds"};
    char kind[64];
    TEXT_COPY(kind, section->kind);
    const char *nearest = text_nearest(kind, kinds, COUNT_OF(kinds));
    if (*kind == '\0' && section->count > 0)
        reader_error(reader, section->entries[0].line,
                     "this key is above the first heading; put it under [machine]");
    else if (*kind && (!nearest || !text_equal(kind, nearest)))
        refuse_kind(reader, section, kind, nearest);
    else if (text_equal(kind, "machine") && *section->name)
        reader_error(reader, section->line,
                     "this heading takes no name; write [machine], and name = ... below it");
    else if (text_equal(kind, "sounds") && *section->name)
        reader_error(reader, section->line, "this heading takes no name; write [sounds]");
}

/* Whether there are from one to `limit` sections of that kind. */
static bool check_count(struct reader *reader, const struct ini *ini, const char *kind,
                        size_t limit)
{
    size_t count = 0;
    for (size_t i = 0; i < ini->count; i++)
        if (text_equal(ini->sections[i].kind, kind) && ++count > limit)
            return reader_error(reader, ini->sections[i].line,
                                "this %s is one too many; the limit is %zu", kind, limit);
    return count > 0 ||
           reader_error(reader, 1, "this machine has no %ss; add a [%s NAME] section", kind, kind);
}

static void read_each(struct reader *reader, const struct ini *ini, const char *kind,
                      void (*read)(struct reader *reader, const struct ini_section *section))
{
    for (size_t i = 0; i < ini->count; i++)
        if (text_equal(ini->sections[i].kind, kind) &&
            (takes_name(kind) || *ini->sections[i].name == '\0'))
            read(reader, &ini->sections[i]);
}

/* Kind by kind, so that the sections may stand in any order. */
static void read_sections(struct reader *reader, const struct ini *ini)
{
    for (size_t i = 0; i < ini->count; i++)
        check_heading(reader, &ini->sections[i]);
    if (!check_count(reader, ini, "symbol", MACHINE_MAX_SYMBOLS) ||
        !check_count(reader, ini, "win", MACHINE_MAX_WINS))
        return;
    read_each(reader, ini, "machine", read_machine);
    read_each(reader, ini, "sounds", reader_add_sounds);
    read_each(reader, ini, "symbol", reader_add_symbol);
    reader_check_stops(reader);
    read_each(reader, ini, "win", reader_add_win);
}

/* Frees the ini. One that was read with errors is still checked, to report all faults at once. */
static struct machine *build(struct ini *ini, bool read_well, const char *file,
                             struct assets *assets, struct problems *problems)
{
    struct machine *machine = memory_zeroed(1, sizeof(*machine));
    TEXT_COPY(machine->file, file);
    name_after_file(machine);
    machine->reels = MACHINE_MIN_REELS;
    machine->bets[machine->bet_count++] = 1;
    machine->start_balance = 100;
    machine->look = default_look;

    size_t errors_before = problems->errors;
    if (read_well || ini->count > 0)
        read_sections(&(struct reader){.machine = machine, .assets = assets, .problems = problems},
                      ini);
    ini_free(ini);
    if (!read_well || problems->errors != errors_before) {
        free(machine);
        return NULL;
    }
    machine_index_wins(machine);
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
