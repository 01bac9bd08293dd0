#include "bindings.h"
#include "signal_names.h"
#include "variants.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <inttypes.h>
#include <string.h>

struct loader {
    const struct schema *schema;
    struct draft draft;
    const char *file;
    struct problems *problems;
    uint32_t binding_lines[ACTION_COUNT];
};

static struct guess guess_key(const struct schema *schema, const char *section, const char *word)
{
    const char *names[SETTING_LIMIT];
    size_t count = 0;
    for (size_t i = 0; i < schema->count; i++)
        if (text_equal(schema->keys[i].section, section))
            names[count++] = schema->keys[i].key;
    return text_guess(word, names, count);
}

/* False, with a guess, if there is no such section. */
static bool find_section(const struct schema *schema, const char *word, struct guess *guess)
{
    const char *names[2 * SECTION_LIMIT];
    size_t count = schema->section_count;
    for (size_t i = 0; i < schema->section_count; i++) {
        names[i] = schema->sections[i].section->name;
        if (schema->sections[i].section->variant_kind)
            names[count++] = schema->sections[i].section->variant_kind;
    }
    const char *nearest = text_nearest(word, names, count);
    *guess = text_guess(word, names, schema->section_count);
    if (nearest)
        TEXT_FORMAT(guess->text, "did you mean [%s%s]?", nearest,
                    variants_section(schema, nearest) ? " NAME" : "");
    return nearest && text_equal(nearest, word);
}

/* The first section that has such a key, or NULL. */
static const char *home_of(const struct schema *schema, const char *key)
{
    for (size_t i = 0; i < schema->count; i++)
        if (ini_names_equal(schema->keys[i].key, key))
            return schema->keys[i].section;
    return NULL;
}

static void refuse_key(struct loader *loader, const char *section, const struct ini_entry *entry)
{
    char key[64];
    TEXT_COPY(key, entry->key);
    /* A slip like "pin 1234 =" puts the PIN in the key. */
    if (text_starts_with(key, "pin") || text_equal(section, "service"))
        key[strcspn(key, "0123456789")] = '\0';
    const char *home = home_of(loader->schema, entry->key);
    if (home)
        problems_error(loader->problems, loader->file, entry->line,
                       "%s is in the wrong place; put it under [%s]", key, home);
    else if (*section == '\0')
        problems_error(loader->problems, loader->file, entry->line,
                       "unknown key \"%s\" above the first heading; put each key under its "
                       "section's heading, like [display]",
                       key);
    else
        problems_error(loader->problems, loader->file, entry->line,
                       "unknown key \"%s\" in [%s]; %s", key, section,
                       guess_key(loader->schema, section, key).text);
}

/* A draft holds only the signals that the file names, so any that two actions share is its fault.
 */
static void check_signals(struct loader *loader, enum action action, uint32_t line)
{
    const struct binding *buttons = loader->draft.settings.buttons;
    loader->binding_lines[action] = line;
    for (size_t i = 0; i < buttons[action].count; i++) {
        for (enum action other = ACTION_UP; other < ACTION_COUNT; other++) {
            if (other == action || !binding_has(&buttons[other], buttons[action].signals[i]))
                continue;
            char name[SIGNAL_NAME_SIZE];
            signal_name(buttons[action].signals[i], name, sizeof(name));
            problems_error(
                loader->problems, loader->file, line,
                "%s is bound to %s on line %" PRIu32 " and to %s on line %" PRIu32 "; keep one",
                name, action_name(other), loader->binding_lines[other], action_name(action), line);
        }
    }
}

static void load_entry(struct loader *loader, const char *section, const struct ini_entry *entry)
{
    const struct setting *setting = schema_find(loader->schema, section, entry->key);
    if (!setting) {
        refuse_key(loader, section, entry);
        return;
    }
    struct complaint why;
    bool good = draft_set(&loader->draft, setting, entry->value, &why);
    if (*why.text)
        (good ? problems_warning : problems_error)(loader->problems, loader->file, entry->line,
                                                   "%s: %s", setting->key, why.text);
    if (setting->type == &type_name || setting->type == &type_text ||
        setting->type == &type_optional || setting->type == &type_names ||
        setting->type == &type_games)
        ini_warn_if_cut(entry, loader->file, loader->problems);
    struct settings_origin *origin = &loader->draft.settings.origin;
    origin->lines[setting - loader->schema->keys] = entry->line;
    origin->stamps[setting - loader->schema->keys] =
        (uint32_t)(hash_bytes(HASH_START, entry->value, strlen(entry->value)) >> 16) | 1;
    if (setting->action != ACTION_NONE)
        check_signals(loader, setting->action, entry->line);
}

static void load_section(struct loader *loader, const struct ini_section *section)
{
    struct guess guess;
    bool is_known = find_section(loader->schema, section->kind, &guess);
    if (*section->name || (*section->kind && !is_known)) {
        char heading[64];
        TEXT_FORMAT(heading, "%s%s%s", section->kind, *section->name ? " " : "", section->name);
        problems_error(loader->problems, loader->file, section->line, "unknown section [%s]; %s",
                       heading, guess.text);
        return;
    }
    for (size_t i = 0; i < section->count; i++)
        load_entry(loader, section->kind, &section->entries[i]);
}

/* Frees the ini. One that was read with errors is still checked, to report all faults at once. */
static bool load(struct settings *settings, struct ini *ini, bool read_well, const char *file,
                 struct problems *problems)
{
    size_t errors_before = problems->errors;
    struct loader loader = {.schema = settings->schema, .file = file, .problems = problems};
    draft_start(&loader.draft, loader.schema);
    TEXT_COPY(loader.draft.settings.origin.file, file);
    for (size_t i = 0; i < ini->count; i++)
        if (!variants_section(loader.schema, ini->sections[i].kind))
            load_section(&loader, &ini->sections[i]);
    bool is_sound = read_well && problems->errors == errors_before &&
                    draft_finish(&loader.draft, NULL, problems);
    for (size_t i = 0; is_sound && i < ini->count; i++)
        if (variants_section(loader.schema, ini->sections[i].kind))
            variants_add(&loader.draft.settings, &ini->sections[i], problems);
    ini_free(ini);
    if (!is_sound || problems->errors != errors_before)
        return false;
    memcpy(settings, &loader.draft.settings, sizeof(*settings));
    return true;
}

bool settings_load(struct settings *settings, const char *path, struct problems *problems)
{
    struct ini ini;
    bool read_well = ini_read_file(&ini, path, problems);
    return load(settings, &ini, read_well, path, problems);
}

bool settings_load_memory(struct settings *settings, const char *file, const void *bytes,
                          size_t size, struct problems *problems)
{
    struct ini ini;
    bool read_well = ini_read_memory(&ini, file, bytes, size, problems);
    return load(settings, &ini, read_well, file, problems);
}
