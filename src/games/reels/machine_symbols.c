/* [symbol NAME] sections. */
#include "machine_reader.h"

#include <kioskade/base/text.h>

#include <inttypes.h>
#include <string.h>

_Static_assert((int64_t)MACHINE_MAX_WEIGHT *MACHINE_MAX_SYMBOLS <= UINT32_MAX,
               "a reel's stops are counted in 32 bits");

static bool check_name(struct reader *reader, const char *name, uint32_t line)
{
    if (ini_names_equal(name, "any") || ini_names_equal(name, "same") || strpbrk(name, ",|\""))
        return reader_error(reader, line,
                            "\"%s\" cannot be named in a win; choose a name other than any and "
                            "same, without commas, bars or quotes",
                            name);
    for (size_t i = 0; i < reader->machine->symbol_count; i++)
        if (ini_names_equal(name, reader->machine->symbols[i].name))
            return reader_error(reader, line, "%s and %s are the same name; rename one",
                                reader->machine->symbols[i].name, name);
    return true;
}

size_t reader_find_symbol(struct reader *reader, const struct ini_entry *entry, const char *name)
{
    const struct machine *machine = reader->machine;
    const char *known[MACHINE_MAX_SYMBOLS + 2] = {"any", "same"};
    for (size_t i = 0; i < machine->symbol_count; i++) {
        known[i + 2] = machine->symbols[i].name;
        if (ini_names_equal(name, machine->symbols[i].name))
            return i;
    }
    bool is_match = text_equal(entry->key, "match");
    size_t unwanted = is_match ? 0 : 2;
    char shown[64];
    TEXT_COPY(shown, name);
    struct guess guess = text_guess(shown, known + unwanted, machine->symbol_count + 2 - unwanted);
    for (size_t i = 0; i < machine->symbol_count; i++)
        if (text_equal(name, machine->symbols[i].glyph))
            TEXT_FORMAT(guess.text, "did you mean %s?", machine->symbols[i].name);
    if (!reader->symbols_unknown)
        reader_error(reader, entry->line, "%s%s: unknown symbol \"%s\"%s%s",
                     is_match ? "" : "strip ", entry->key, shown,
                     !strpbrk(name, " \t") ? "; "
                     : is_match            ? ". Put a comma between reels; "
                                           : ". Put a comma between stops; ",
                     guess.text);
    return NO_SYMBOL;
}

static void check_glyph(struct reader *reader, const struct ini_entry *entry)
{
    const struct font *font = reader->machine->look.font;
    font = font ? font : typecase_font(assets_typecase(reader->assets), FONT_HEAVY);
    if (glyph_has_ink(&(struct glyph){font, .text = entry->value}))
        return;
    const char *package = font_find_gap(font, entry->value).package;
    reader_error(reader, entry->line,
                 "glyph: no font has \"%s\"; %s%s%sset font under [machine], or use an image",
                 entry->value, package ? "sudo apt install " : "", package ? package : "",
                 package ? ", " : "");
}

static bool names_a_picture(const char *text)
{
    return strcasestr(text, ".png") || strcasestr(text, ".jp") || strcasestr(text, ".svg");
}

static void read_glyph(struct reader *reader, const struct ini_entry *entry,
                       struct machine_symbol *symbol)
{
    TEXT_COPY(symbol->glyph, entry->value);
    struct complaint why;
    if (*entry->value == '\0' || !text_equal(symbol->glyph, entry->value)) {
        value_refuse(&why, entry->value, "an emoji or a few characters, of at most %zu bytes",
                     sizeof(symbol->glyph) - 1);
        reader_refuse(reader, entry, &why);
    } else if (names_a_picture(symbol->glyph)) {
        problems_warning(reader->problems, reader->machine->file, entry->line,
                         "glyph: this shows the letters \"%s\"; for that picture, write image = %s",
                         symbol->glyph, symbol->glyph);
    } else if (reader->assets) {
        check_glyph(reader, entry);
    }
}

void reader_add_face(struct reader *reader, const struct ini_section *section,
                     struct machine_symbol *symbol, int32_t side)
{
    static const char *const crops[] = {"auto", "no",    "center", "top", "bottom",
                                        "left", "right", "centre", NULL};
    size_t crop = reader_keyword(reader, section, "crop", crops);
    symbol->crop = crop > CROP_RIGHT ? CROP_CENTER : (enum crop)crop;
    reader_color(reader, ini_find(section, "color"), &symbol->ink);
    reader_color(reader, ini_find(section, "colour"), &symbol->ink);

    const struct ini_entry *image = ini_find(section, "image");
    const struct ini_entry *glyph = ini_find(section, "glyph");
    if (glyph)
        ini_warn_if_cut(glyph, reader->machine->file, reader->problems);
    if (image && glyph)
        reader_error(reader, glyph->line, "%s has both an image and a glyph; keep one",
                     symbol->name);
    else if (glyph)
        read_glyph(reader, glyph, symbol);
    else
        symbol->image = reader_picture(reader, image, (struct picture_need){side, side, true});
}

static bool read_weights(struct reader *reader, const struct ini_entry *entry,
                         struct machine_symbol *symbol)
{
    size_t reels = reader->machine->reels;
    struct value_list list;
    reader->weight_line = entry->line;
    if (reader->reels_unknown || !reader_numbers(reader, entry, MACHINE_MAX_WEIGHT, reels, &list))
        return false;
    if (list.count != 1 && list.count != reels)
        return reader_error(reader, entry->line,
                            "weight: there are %zu numbers for %zu reels; give one, or one a reel",
                            list.count, reels);
    for (size_t reel = 0; reel < reels; reel++) {
        struct complaint why;
        int64_t weight = 0;
        if (!value_integer(list.items[reel % list.count], 0, MACHINE_MAX_WEIGHT, &weight, &why))
            return reader_refuse(reader, entry, &why);
        symbol->weights[reel] = (uint32_t)weight;
    }
    return true;
}

void reader_add_symbol(struct reader *reader, const struct ini_section *section)
{
    static const char *const keys[] = {"image",      "glyph",      "weight",     "role",
                                       "crop",       "color",      "colour",     "pays",
                                       "multiplier", "multiplies", "free_spins", NULL};
    static const char *const roles[] = {"plain",   "winner", "loser", "wild",
                                        "scatter", "blank",  NULL};
    struct machine *machine = reader->machine;
    struct machine_symbol *symbol = &machine->symbols[machine->symbol_count];
    reader_check_keys(reader, section, keys);
    if (!reader_name(reader, section, symbol->name) ||
        !check_name(reader, symbol->name, section->line)) {
        reader->symbols_unknown = true;
        return;
    }
    machine->symbol_count++;
    symbol->role = (enum symbol_role)reader_keyword(reader, section, "role", roles);
    symbol->line = section->line;
    /* A drum's picture; but it is larger on the machine's poster, or as a prize. */
    bool may_lead = symbol->role == ROLE_WINNER || symbol->role == ROLE_WILD || reader->gift_line;
    reader_add_face(reader, section, symbol, may_lead ? 42 : machine->rows > 2 ? 26 : 33);
    reader_add_features(reader, section, symbol);

    for (size_t reel = 0; reel < machine->reels; reel++)
        symbol->weights[reel] = !reader->strips_line;
    const struct ini_entry *weight = ini_find(section, "weight");
    if (weight && reader->strips_line)
        reader_error(reader, weight->line,
                     "weight: the [strips] on line %" PRIu32
                     " already say how often %s comes; keep the strips or the weights",
                     reader->strips_line, symbol->name);
    else if (weight && !read_weights(reader, weight, symbol))
        reader->weights_unknown = true;
}

void reader_check_stops(struct reader *reader)
{
    if (reader->symbols_unknown || reader->weights_unknown)
        return;
    int64_t room = MACHINE_MAX_OUTCOMES;
    for (size_t reel = 0; reel < reader->machine->reels; reel++) {
        uint32_t stops = 0;
        for (size_t i = 0; i < reader->machine->symbol_count; i++)
            stops += reader->machine->symbols[i].weights[reel];
        if (stops > 0)
            room /= stops;
        else
            reader_error(reader, reader->weight_line,
                         "every weight on reel %zu is zero; give some symbol a weight there",
                         reel + 1);
    }
    if (room == 0)
        reader_error(reader, reader->weight_line,
                     "the reels' total weights multiply to more than the limit of %s outcomes; "
                     "use smaller weights",
                     figure_count(MACHINE_MAX_OUTCOMES).text);
}
