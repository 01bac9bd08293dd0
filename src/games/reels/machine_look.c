/* How a machine looks and sounds. */
#include "../slot/sounds.h"
#include "machine_reader.h"

#include <kioskade/kit/brand.h>
#include <kioskade/kit/sounds.h>

static void read_words(struct reader *reader, const struct ini_section *section)
{
    struct machine *machine = reader->machine;
    const struct ini_entry *font = ini_find(section, "font");
    if (font && reader->assets) {
        struct mention mention = reader_mention(reader, font);
        machine->look.font = assets_font(reader->assets, &mention);
    }
    const struct ini_entry *name = ini_find(section, "name");
    if (name)
        reader_words(reader, name, machine->name, sizeof(machine->name), "a name");
    const struct ini_entry *tagline = ini_find(section, "tagline");
    if (tagline)
        reader_words(reader, tagline, machine->look.tagline, sizeof(machine->look.tagline),
                     "a line");
    reader_translations(reader, section, "name", name ? machine->name : "");
    reader_translations(reader, section, "tagline", machine->look.tagline);
    machine->look.shows_name = name || !ini_find(section, "logo");
    machine->look.is_named = name || ini_find(section, "logo");
}

void reader_add_look(struct reader *reader, const struct ini_section *section)
{
    struct machine_look *look = &reader->machine->look;
    read_words(reader, section);
    reader_color(reader, ini_find(section, "background"), &look->background);
    reader_color(reader, ini_find(section, "drum"), &look->drum);
    reader_color(reader, ini_find(section, "rim"), &look->rim);
    reader_color(reader, ini_find(section, "accent"), &look->accent);
    reader_color(reader, ini_find(section, "text"), &look->text);
    look->is_coloured = ini_find(section, "background") || ini_find(section, "accent") ||
                        ini_find(section, "text") || ini_find(section, "picture");
    look->logo =
        reader_picture(reader, ini_find(section, "logo"), (struct picture_need){95, 26, false});
    const struct ini_entry *picture = ini_find(section, "picture");
    look->picture =
        reader_picture(reader, picture, (struct picture_need){WHOLE_SCREEN, WHOLE_SCREEN, true});
    if (look->text && !picture) {
        struct mention mention = reader_mention(reader, ini_find(section, "text"));
        brand_check_text_color(&mention, look->text, look->background);
    }

    const struct ini_entry *stars = ini_find(section, "stars");
    struct complaint why;
    look->has_stars = !picture && !color_is_light(look->background);
    if (stars && !value_boolean(stars->value, &look->has_stars, &why))
        reader_refuse(reader, stars, &why);
}

void reader_add_sounds(struct reader *reader, const struct ini_section *section)
{
    const char *names[SOUND_NAMES_LIMIT] = {MUSIC_NAME};
    sounds_add_names(names, cabinet_sounds);
    sounds_add_names(names, slot_sounds);
    reader_check_keys(reader, section, names);
    for (size_t i = 0; reader->assets && i < section->count; i++) {
        struct mention mention = reader_mention(reader, &section->entries[i]);
        for (const char **name = names; *name; name++) {
            if (!ini_names_equal(*name, section->entries[i].key))
                continue;
            mention.key = *name;
            soundtrack_add(&reader->machine->soundtrack, *name, reader->assets, &mention);
        }
    }
}
