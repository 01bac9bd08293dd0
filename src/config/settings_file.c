#include "bindings.h"
#include "signal_names.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct loader {
    struct draft draft;
    const char *file;
    struct problems *problems;
    uint32_t binding_lines[ACTION_COUNT];
    uint32_t play_line;
    uint32_t balance_line; /* the last that set the start balance or the cost */
    uint32_t numbers_line; /* the last that set CrossSum's operators, numbers or targets */
};

/* The key of that section nearest to the word; with no section, the nearest section. */
static const char *nearest(const char *section, const char *word)
{
    const char **names = memory_zeroed(setting_count(), sizeof(*names));
    size_t count = 0;
    for (size_t i = 0; i < setting_count(); i++) {
        const struct setting *setting = setting_at(i);
        if (section && text_equal(setting->section, section))
            names[count++] = setting->key;
        else if (!section && (count == 0 || !text_equal(names[count - 1], setting->section)))
            names[count++] = setting->section;
    }
    const char *name = text_nearest(word, names, count);
    free((void *)names);
    return name;
}

/* The first section that has such a key, or NULL. */
static const char *home_of(const char *key)
{
    for (size_t i = 0; i < setting_count(); i++)
        if (ini_names_equal(setting_at(i)->key, key))
            return setting_at(i)->section;
    return NULL;
}

static void refuse_key(struct loader *loader, const char *section, const struct ini_entry *entry)
{
    char key[64];
    TEXT_COPY(key, entry->key);
    /* A slip like "pin 1234 =" puts the PIN in the key. */
    if (text_starts_with(key, "pin") || text_equal(section, "service"))
        key[strcspn(key, "0123456789")] = '\0';
    const char *home = home_of(entry->key);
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
                       "unknown key \"%s\" in [%s]; did you mean %s?", key, section,
                       nearest(section, key));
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
    const struct setting *setting = setting_find(section, entry->key);
    if (!setting) {
        refuse_key(loader, section, entry);
        return;
    }
    struct complaint why;
    bool good = draft_set(&loader->draft, setting, entry->value, &why);
    if (*why.text)
        (good ? problems_warning : problems_error)(loader->problems, loader->file, entry->line,
                                                   "%s: %s", setting->key, why.text);
    loader->draft.settings.origin.stamps[setting - setting_at(0)] =
        (uint32_t)(hash_bytes(HASH_START, entry->value, strlen(entry->value)) >> 16) | 1;
    if (setting->action != ACTION_NONE)
        check_signals(loader, setting->action, entry->line);
    if (setting->offset == offsetof(struct settings, shapes.start_balance) ||
        setting->offset == offsetof(struct settings, shapes.cost))
        loader->balance_line = entry->line;
    if (setting->offset >= offsetof(struct settings, crosssum.operators) &&
        setting->offset <= offsetof(struct settings, crosssum.largest_target))
        loader->numbers_line = entry->line;
    if (setting->offset == offsetof(struct settings, cabinet.play))
        loader->play_line = entry->line;
    if (setting->offset == offsetof(struct settings, reels.machine))
        loader->draft.settings.origin.machine_line = entry->line;
}

static void load_section(struct loader *loader, const struct ini_section *section)
{
    const char *known = nearest(NULL, section->kind);
    if (*section->name || (*section->kind && !text_equal(known, section->kind))) {
        char heading[64];
        TEXT_FORMAT(heading, "%s%s%s", section->kind, *section->name ? " " : "", section->name);
        problems_error(loader->problems, loader->file, section->line,
                       "unknown section [%s]; did you mean [%s]?", heading, known);
        return;
    }
    for (size_t i = 0; i < section->count; i++)
        load_entry(loader, section->kind, &section->entries[i]);
}

/* Each attribute that does not score shows a pair. */
static bool every_spin_pays_its_cost(const struct shapes_settings *shapes)
{
    const money prizes[] = {shapes->pay_three, shapes->pay_two, shapes->pay_one, 0};
    for (size_t pairs = 0; pairs < COUNT_OF(prizes); pairs++)
        if (prizes[pairs] + (money)pairs * shapes->pay_pair < shapes->cost)
            return false;
    return true;
}

static void warn_about_shapes(const struct loader *loader, const struct settings *settings)
{
    if (settings->shapes.start_balance < settings->shapes.cost)
        problems_warning(loader->problems, loader->file, loader->balance_line,
                         "a new game of Shapes cannot afford a spin; raise start_balance or lower "
                         "cost");
    if (settings->cabinet.play == PLAY_COIN && strstr(settings->cabinet.games, "shapes") &&
        every_spin_pays_its_cost(&settings->shapes))
        problems_warning(loader->problems, loader->file, loader->play_line,
                         "nobody can lose at Shapes, so one credit plays for ever; set paytable = "
                         "arcade under [shapes]");
}

/* Frees the ini. One that was read with errors is still checked, to report all faults at once. */
static bool load(struct settings *settings, struct ini *ini, bool read_well, const char *file,
                 struct problems *problems)
{
    size_t errors_before = problems->errors;
    struct loader loader = {.file = file, .problems = problems};
    draft_start(&loader.draft);
    TEXT_COPY(loader.draft.settings.origin.file, file);
    for (size_t i = 0; i < ini->count; i++)
        load_section(&loader, &ini->sections[i]);
    ini_free(ini);
    if (!read_well || problems->errors != errors_before)
        return false;
    struct complaint why;
    if (!crosssum_settings_check(&loader.draft.settings.crosssum, &why)) {
        problems_error(problems, file, loader.numbers_line, "%s", why.text);
        return false;
    }

    draft_finish(&loader.draft, settings);
    warn_about_shapes(&loader, settings);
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
