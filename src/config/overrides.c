#include "variants.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>
#include <kioskade/config/overrides.h>

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static struct ledger_key key_for(const struct setting *setting)
{
    return ledger_key("setting", setting->section, setting->key);
}

/* The value in "STAMP VALUE"; NULL if the file has been given another since. */
static const char *value_in_force(const char *saved, uint32_t file_stamp)
{
    char *end = NULL;
    unsigned long stamp = strtoul(saved, &end, 16);
    return *end == ' ' && (file_stamp == 0 || file_stamp == stamp) ? end + 1 : NULL;
}

/* What follows the key on a line of private text; NULL if the line is another's. */
static const char *after_key(const char *line, const char *key)
{
    return text_starts_with(line, key) && line[strlen(key)] == ' ' ? line + strlen(key) + 1 : NULL;
}

static const char *find_secret(char *const *lines, const char *key)
{
    while (*lines && !after_key(*lines, key))
        lines++;
    return *lines ? after_key(*lines, key) : NULL;
}

void overrides_apply(const struct settings *file, const struct ledger *ledger,
                     const char *private_text, struct settings *settings, struct change *outdated)
{
    bool is_overridden[SETTING_LIMIT] = {0};
    struct complaint why;
    g_auto(GStrv) lines = g_strsplit(private_text, "\n", -1);
    *settings = *file;
    for (size_t i = 0; i < file->schema->count; i++) {
        struct ledger_key key = key_for(&file->schema->keys[i]);
        const char *saved = file->schema->keys[i].is_secret ? find_secret(lines, key.text)
                                                            : ledger_text(ledger, key.text);
        const char *value = saved ? value_in_force(saved, file->origin.stamps[i]) : NULL;
        is_overridden[i] = value && settings_set(settings, &file->schema->keys[i], value, &why);
        if (outdated && saved && !is_overridden[i] && !file->schema->keys[i].is_secret)
            change_remove(outdated, key.text);
    }

    /* An action that lost a signal in the menu has an override too. So one that has none, and has
     * lost a signal just now, was given it by a later edit, and takes it back. */
    for (size_t i = 0; i < file->schema->count; i++) {
        if (file->schema->keys[i].action == ACTION_NONE || is_overridden[i])
            continue;
        char value[SETTING_VALUE_SIZE];
        settings_get(file, &file->schema->keys[i], value);
        settings_set(settings, &file->schema->keys[i], value, &why);
    }
}

void overrides_copy(const struct ledger *ledger, struct ledger *copy)
{
    for (size_t i = 0; i < ledger->count; i++)
        if (text_starts_with(ledger->entries[i].key, "setting."))
            ledger_put(copy, ledger->entries[i].key, ledger->entries[i].text, 0);
}

/* "STAMP VALUE"; NULL if the menu has not changed it. */
static char *stamped(const struct settings *file, const struct settings *settings, size_t index)
{
    if (setting_source(file, settings, index) != SOURCE_MENU)
        return NULL;
    char value[SETTING_VALUE_SIZE];
    settings_reveal(settings, &file->schema->keys[index], value);
    return g_strdup_printf("%08" PRIx32 " %s", file->origin.stamps[index], value);
}

/* An amount that only followed its paytable must not outlast that. Otherwise the key is set in
 * `so_far`. */
static bool follows_from(struct settings *so_far, const struct settings *settings, size_t index)
{
    const struct setting *setting = &settings->schema->keys[index];
    if (setting->action != ACTION_NONE)
        return false;
    if (setting_source(so_far, settings, index) != SOURCE_MENU)
        return true;
    char value[SETTING_VALUE_SIZE];
    settings_reveal(settings, setting, value);
    settings_set(so_far, setting, value, &(struct complaint){0});
    return false;
}

void overrides_save(const struct settings *file, const struct settings *settings,
                    struct change *change)
{
    struct settings so_far = *file;
    for (size_t i = 0; i < file->schema->count; i++) {
        struct ledger_key key = key_for(&file->schema->keys[i]);
        g_autofree char *saved = stamped(file, settings, i);
        if (saved && !file->schema->keys[i].is_secret && !follows_from(&so_far, settings, i))
            change_set_text(change, key.text, saved);
        else
            change_remove(change, key.text);
    }
}

char *overrides_save_secrets(const struct settings *file, const struct settings *settings,
                             const char *private_text)
{
    g_autoptr(GString) text = g_string_new("");
    for (size_t i = 0; i < file->schema->count; i++) {
        g_autofree char *saved =
            file->schema->keys[i].is_secret ? stamped(file, settings, i) : NULL;
        if (saved)
            g_string_append_printf(text, "%s %s\n", key_for(&file->schema->keys[i]).text, saved);
    }
    g_auto(GStrv) lines = g_strsplit(private_text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line && !text_starts_with(*line, "setting."))
            g_string_append_printf(text, "%s\n", *line);
    return memory_copy_text(text->str);
}

bool overrides_any_secret_lost(const struct settings *file, const char *private_text)
{
    g_auto(GStrv) lines = g_strsplit(private_text, "\n", -1);
    for (size_t i = 0; i < file->schema->count; i++) {
        const struct setting *setting = &file->schema->keys[i];
        const char *saved = setting->is_secret ? find_secret(lines, key_for(setting).text) : NULL;
        if (saved && !value_in_force(saved, file->origin.stamps[i]))
            return true;
    }
    return false;
}

void overrides_print_ini(const struct settings *file, const struct settings *settings, FILE *out)
{
    const char *heading = "";
    struct settings so_far = *file;
    for (size_t i = 0; i < file->schema->count; i++) {
        const struct setting *setting = &file->schema->keys[i];
        const struct settings *source = setting->is_personal ? file : settings;
        if (setting_source(file, source, i) == SOURCE_DEFAULT ||
            (follows_from(&so_far, source, i) && !file->origin.stamps[i]))
            continue;
        if (!text_equal(heading, setting->section))
            fprintf(out, "\n[%s]\n", heading = setting->section);
        char value[SETTING_VALUE_SIZE];
        settings_reveal(source, setting, value);
        const char *quote = ini_needs_quotes(value) ? "\"" : "";
        if (setting->help)
            fprintf(out, "; %s\n", setting->help);
        fprintf(out, "%s = %s%s%s\n", setting->key, quote, value, quote);
    }
    variants_print(settings, out);
}

enum setting_source setting_source(const struct settings *file, const struct settings *settings,
                                   size_t index)
{
    char written[SETTING_VALUE_SIZE], effective[SETTING_VALUE_SIZE];
    settings_reveal(file, &file->schema->keys[index], written);
    settings_reveal(settings, &file->schema->keys[index], effective);
    if (!text_equal(written, effective))
        return SOURCE_MENU;
    return file->origin.stamps[index] ? SOURCE_FILE : SOURCE_DEFAULT;
}
