/* What a symbol pays and does, and [free-spins]. */
#include "machine_reader.h"
#include "odds/odds.h"

/* Returns how many there are, or 0 after an error. Past them, the last holds. */
static size_t read_levels(struct reader *reader, const struct ini_entry *entry, bool is_scatter,
                          int64_t most, int64_t amounts[MACHINE_MAX_CELLS])
{
    size_t reels = reader->machine->reels, cells = reels * reader->machine->rows;
    struct value_list list;
    struct complaint why;
    if (reader->reels_unknown || reader->rows_unknown ||
        !reader_numbers(reader, entry, most, is_scatter ? 0 : reels, &list))
        return 0;
    if (!is_scatter && list.count != reels)
        return reader_error(reader, entry->line,
                            "pays: there %s %zu amount%s for %zu reels; give one for a run of 1, "
                            "2, 3 and so on, with 0 for those that pay nothing",
                            list.count == 1 ? "is" : "are", list.count, list.count == 1 ? "" : "s",
                            reels);
    if (list.count == 0 || list.count > cells)
        return reader_error(
            reader, entry->line,
            "%s: there are %zu amounts for a grid of %zu; give one for 1, 2, 3 scatters and so on",
            entry->key, list.count, cells);
    for (size_t i = 0; i < MACHINE_MAX_CELLS; i++) {
        const char *item = list.items[i < list.count ? i : list.count - 1];
        if (!(most == MACHINE_MAX_AMOUNT ? value_amount : value_integer)(item, 0, most, &amounts[i],
                                                                         &why))
            return reader_refuse(reader, entry, &why);
    }
    return list.count;
}

/* The entry, if it is there and the symbol's role allows it. */
static const struct ini_entry *find_for_role(struct reader *reader,
                                             const struct ini_section *section, const char *key,
                                             bool is_allowed, const char *cure)
{
    const struct ini_entry *entry = ini_find(section, key);
    if (entry && !is_allowed)
        reader_error(reader, entry->line, "%s: %s", key, cure);
    return is_allowed ? entry : NULL;
}

static void check_role_count(struct reader *reader, const struct ini_section *section,
                             enum symbol_role role, size_t most, const char *name)
{
    struct machine *machine = reader->machine;
    size_t count = 0;
    for (size_t i = 0; i < machine->symbol_count; i++)
        count += machine->symbols[i].role == role;
    if (count == most + 1 && machine->symbols[machine->symbol_count - 1].role == role)
        reader_error(reader, section->line, "this %s is one too many; the limit is %zu", name,
                     most);
}

static void read_wild(struct reader *reader, const struct ini_section *section,
                      struct machine_symbol *symbol)
{
    static const char *const manners[] = {"once", "each", NULL};
    static const char cure[] = "only a wild multiplies; add role = wild, or take this out";
    bool is_wild = symbol->role == ROLE_WILD;
    int64_t multiplier = 1;
    if (find_for_role(reader, section, "multiplier", is_wild, cure))
        reader_integer(reader, section, "multiplier", 1, MACHINE_MAX_MULTIPLIER, &multiplier);
    symbol->multiplier = (int32_t)multiplier;
    if (find_for_role(reader, section, "multiplies", is_wild, cure))
        symbol->multiplies_each = reader_keyword(reader, section, "multiplies", manners) == 1;
}

void reader_add_features(struct reader *reader, const struct ini_section *section,
                         struct machine_symbol *symbol)
{
    bool is_scatter = symbol->role == ROLE_SCATTER;
    check_role_count(reader, section, ROLE_WILD, MACHINE_MAX_WILDS, "wild");
    check_role_count(reader, section, ROLE_SCATTER, MACHINE_MAX_SCATTERS, "scatter");
    read_wild(reader, section, symbol);
    const struct ini_entry *pays = find_for_role(
        reader, section, "pays", symbol->role != ROLE_LOSER && symbol->role != ROLE_BLANK,
        "a loser or a blank has no run; a [win] may name a blank");
    if (pays)
        symbol->levels = read_levels(reader, pays, is_scatter, MACHINE_MAX_AMOUNT, symbol->pays);
    if (pays && symbol->levels > 0 && symbol->pays[0] > symbol->pays[symbol->levels - 1])
        problems_warning(reader->problems, reader->machine->file, pays->line,
                         "pays: the first amount is for just one symbol, and is more than the "
                         "last; list them from the fewest up");
    const struct ini_entry *spins =
        find_for_role(reader, section, "free_spins", is_scatter,
                      "only a scatter gives them; add role = scatter, or take this out");
    if (ini_find(section, "free_spins"))
        reader->free_spins_line = ini_find(section, "free_spins")->line;
    if (!spins)
        return;
    int64_t counts[MACHINE_MAX_CELLS] = {0};
    size_t levels = read_levels(reader, spins, true, MACHINE_MAX_FREE_SPINS, counts);
    symbol->levels = levels > symbol->levels ? levels : symbol->levels;
    for (size_t i = 0; i < MACHINE_MAX_CELLS; i++)
        symbol->free_spins[i] = (int32_t)counts[i];
}

void reader_add_free_spins(struct reader *reader, const struct ini_section *section)
{
    static const char *const keys[] = {"multiplier", "retrigger", NULL};
    reader_check_keys(reader, section, keys);
    int64_t multiplier = 1;
    reader_integer(reader, section, "multiplier", 1, MACHINE_MAX_MULTIPLIER, &multiplier);
    reader->machine->free_spin_multiplier = (int32_t)multiplier;
    const struct ini_entry *retrigger = ini_find(section, "retrigger");
    struct complaint why;
    if (retrigger && !value_boolean(retrigger->value, &reader->machine->retriggers, &why))
        reader_refuse(reader, retrigger, &why);
    if (!reader->free_spins_line && !reader->symbols_unknown)
        problems_warning(
            reader->problems, reader->machine->file, section->line,
            "nothing gives free spins; add free_spins = 0, 0, 10 to a symbol with role = scatter");
}

void reader_check_free_spins(struct reader *reader)
{
    if (!reader->free_spins_line || !reader->machine->retriggers)
        return;
    double awarded = machine_free_spins(reader->machine).awarded;
    if (awarded > 1 - 1e-12)
        reader_error(reader, reader->free_spins_line,
                     "free_spins: they would never end, as each gives %.2f more on average; give "
                     "fewer, make the scatter rarer, or write retrigger = no under [free-spins]",
                     awarded);
}
