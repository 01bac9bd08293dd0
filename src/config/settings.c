#include "bindings.h"
#include "variants.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <assert.h>
#include <string.h>

bool draft_set(struct draft *draft, const struct setting *setting, const char *text,
               struct complaint *why)
{
    void *field = (char *)&draft->settings + setting->offset;
    memset(field, 0, setting->size);
    why->text[0] = '\0';
    return setting->type->parse(setting, text, field, draft, why);
}

void draft_start(struct draft *draft, const struct schema *schema)
{
    memset(draft, 0, sizeof(*draft));
    draft->settings.schema = schema;
    for (size_t i = 0; i < schema->count; i++) {
        struct complaint why;
        bool default_is_valid =
            draft_set(draft, &schema->keys[i], schema->keys[i].default_text, &why);
        assert(default_is_valid);
        (void)default_is_valid;
    }
}

bool draft_finish(struct draft *draft, const struct settings *before, struct problems *problems)
{
    const struct schema *schema = draft->settings.schema;
    const struct schema_section *end = schema->sections + schema->section_count;
    bindings_add_defaults(draft);
    for (const struct schema_section *each = schema->sections; each < end; each++)
        if (each->section->settle)
            each->section->settle((char *)&draft->settings + each->offset,
                                  before ? (const char *)before + each->offset : NULL);
    size_t errors_before = problems->errors;
    for (const struct schema_section *each = schema->sections; each < end; each++)
        if (each->section->check)
            each->section->check(&draft->settings, problems);
    return problems->errors == errors_before;
}

void settings_defaults(struct settings *settings, const struct schema *schema)
{
    struct draft draft;
    draft_start(&draft, schema);
    draft_finish(&draft, NULL, &(struct problems){0});
    memcpy(settings, &draft.settings, sizeof(*settings));
}

void settings_lack_file(struct settings *settings, const char *path)
{
    TEXT_COPY(settings->origin.file, path);
    settings->origin.is_absent = true;
}

bool settings_set(struct settings *settings, const struct setting *setting, const char *text,
                  struct complaint *why)
{
    struct draft draft = {0};
    memcpy(&draft.settings, settings, sizeof(*settings));
    if (!draft_set(&draft, setting, text, why))
        return false;
    if (setting->action != ACTION_NONE)
        bindings_claim(&draft.settings, setting->action);
    /* The file is not at fault, so a complaint must not name it. */
    draft.settings.origin.file[0] = '\0';
    struct problems problems = {0};
    if (!draft_finish(&draft, settings, &problems)) {
        TEXT_COPY(why->text, problems_first_error(&problems));
        return false;
    }
    memcpy(settings, &draft.settings, offsetof(struct settings, origin));
    return true;
}

void settings_reveal(const struct settings *settings, const struct setting *setting,
                     char value[SETTING_VALUE_SIZE])
{
    setting->type->format(setting, (const char *)settings + setting->offset, value,
                          SETTING_VALUE_SIZE);
}

void settings_get(const struct settings *settings, const struct setting *setting,
                  char value[SETTING_VALUE_SIZE])
{
    settings_reveal(settings, setting, value);
    if (setting->is_secret && !text_equal(value, setting->default_text))
        text_copy(value, SETTING_VALUE_SIZE, "hidden");
}

const char *settings_cabinet_name(const struct settings *settings)
{
    const char *name = settings->cabinet.name, *title = settings->brand.title;
    return *name ? name : *title ? title : "Kioskade";
}

const void *settings_of(const struct settings *settings, const struct section *section)
{
    const struct schema_section *each = settings->schema->sections;
    while (each->section != section)
        each++;
    return (const char *)settings + each->offset;
}

const char *settings_file(const struct settings *settings)
{
    return *settings->origin.file && !settings->origin.is_absent ? settings->origin.file : NULL;
}

uint32_t settings_line(const struct settings *settings, const char *section, const char *keys)
{
    char words[SETTING_TEXT_SIZE];
    TEXT_COPY(words, keys);
    uint32_t last = 0;
    for (char *rest = words; rest;) {
        const struct setting *setting = schema_find(settings->schema, section, strsep(&rest, " "));
        uint32_t line = settings->origin.lines[setting - settings->schema->keys];
        last = line > last ? line : last;
    }
    return last;
}

bool settings_offer(const struct settings *settings, const char *game)
{
    for (size_t i = 0; i < settings->cabinet.games.count; i++)
        if (text_equal(settings->cabinet.games.names[i], game))
            return true;
    return false;
}

void settings_print(const struct settings *settings, FILE *out)
{
    for (size_t i = 0; i < settings->schema->count; i++) {
        const struct setting *setting = &settings->schema->keys[i];
        char value[SETTING_VALUE_SIZE];
        settings_get(settings, setting, value);
        const char *quote = ini_needs_quotes(value) ? "\"" : "";
        fprintf(out, "%s.%s = %s%s%s\n", setting->section, setting->key, quote, value, quote);
    }
    variants_print(settings, out);
}

bool input_settings_equal(const struct input_settings *a, const struct input_settings *b)
{
    bool is_same = text_equal(a->ignore, b->ignore) && text_equal(a->libinput, b->libinput) &&
                   text_equal(a->libevdev, b->libevdev) && a->grab == b->grab &&
                   a->binds_left_button == b->binds_left_button &&
                   a->normally_closed.count == b->normally_closed.count;
    for (size_t i = 0; is_same && i < a->normally_closed.count; i++)
        is_same = binding_has(&b->normally_closed, a->normally_closed.signals[i]);
    return is_same;
}
