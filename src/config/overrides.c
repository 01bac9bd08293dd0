#include <kioskade/base/text.h>
#include <kioskade/config/overrides.h>

#include <inttypes.h>
#include <stdlib.h>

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

void overrides_apply(const struct settings *file, const struct ledger *ledger,
                     struct settings *settings, struct change *outdated)
{
    bool is_overridden[SETTING_LIMIT] = {0};
    struct complaint why;
    *settings = *file;
    for (size_t i = 0; i < file->schema->count; i++) {
        struct ledger_key key = key_for(&file->schema->keys[i]);
        const char *saved = ledger_text(ledger, key.text);
        const char *value = saved ? value_in_force(saved, file->origin.stamps[i]) : NULL;
        is_overridden[i] = value && settings_set(settings, &file->schema->keys[i], value, &why);
        if (saved && !is_overridden[i])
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

void overrides_save(const struct settings *file, const struct settings *settings,
                    struct change *change)
{
    for (size_t i = 0; i < file->schema->count; i++) {
        struct ledger_key key = key_for(&file->schema->keys[i]);
        if (setting_source(file, settings, i) != SOURCE_MENU) {
            change_remove(change, key.text);
            continue;
        }
        char value[SETTING_VALUE_SIZE], saved[SETTING_VALUE_SIZE + 16];
        settings_get(settings, &file->schema->keys[i], value);
        TEXT_FORMAT(saved, "%08" PRIx32 " %s", file->origin.stamps[i], value);
        change_set_text(change, key.text, saved);
    }
}

enum setting_source setting_source(const struct settings *file, const struct settings *settings,
                                   size_t index)
{
    char written[SETTING_VALUE_SIZE], effective[SETTING_VALUE_SIZE];
    settings_get(file, &file->schema->keys[index], written);
    settings_get(settings, &file->schema->keys[index], effective);
    if (!text_equal(written, effective))
        return SOURCE_MENU;
    return file->origin.stamps[index] ? SOURCE_FILE : SOURCE_DEFAULT;
}
