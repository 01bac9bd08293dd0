#include "variants.h"

#include <kioskade/base/text.h>
#include <kioskade/config/setting_types.h>

#include <string.h>

const struct section *variants_section(const struct schema *schema, const char *kind)
{
    for (size_t i = 0; i < schema->section_count; i++) {
        const struct section *section = schema->sections[i].section;
        if (section->variant_kind && text_equal(section->variant_kind, kind))
            return section;
    }
    return NULL;
}

static const struct setting *find_key(const struct section *section, const char *key,
                                      struct complaint *why)
{
    const char *names[SETTING_LIMIT];
    size_t count = 0;
    for (const struct setting *setting = section->keys; setting->key; setting++) {
        if (ini_names_equal(setting->key, key))
            return setting;
        names[count++] = setting->key;
    }
    complain(why, "there is no such key; %s", text_guess(key, names, count).text);
    return NULL;
}

bool section_set(const struct section *section, void *values, const char *key, const char *text,
                 struct complaint *why)
{
    const struct setting *setting = find_key(section, key, why);
    if (!setting)
        return false;
    void *field = memset((char *)values + setting->offset, 0, setting->size);
    why->text[0] = '\0';
    return setting->type->parse(setting, text, field, NULL, why);
}

static bool read_keys(struct variant *variant, const struct ini_section *heading, const char *file,
                      struct problems *problems)
{
    const struct section *section = variant->section;
    size_t errors_before = problems->errors;
    for (const struct ini_entry *entry = heading->entries;
         entry < heading->entries + heading->count; entry++) {
        struct complaint why;
        const struct setting *setting = find_key(section, entry->key, &why);
        if (setting && setting->is_for_all)
            problems_warning(problems, file, entry->line,
                             "%s: this is the same for every %s; put it under [%s]", setting->key,
                             section->variant_kind, section->name);
        else if (!section_set(section, variant->values, entry->key, entry->value, &why))
            problems_error(problems, file, entry->line, "%.60s: %s", entry->key, why.text);
    }
    return problems->errors == errors_before;
}

void variants_add(struct settings *settings, const struct ini_section *heading,
                  struct problems *problems)
{
    const char *file = settings_file(settings), *kind = heading->kind;
    struct complaint why = {""};
    if (!*heading->name)
        complain(&why, "this %s has no name; write [%s NAME]", kind, kind);
    else if (strlen(heading->name) >= VARIANT_NAME_SIZE)
        complain(&why, "this name is too long; the limit is %d bytes", VARIANT_NAME_SIZE - 1);
    else if (heading->repeated_line)
        complain(&why, "this heading is on line %u too; rename one", heading->repeated_line);
    else if (settings->variant_count == VARIANTS_LIMIT)
        complain(&why, "this %s is one too many; the limit is %d", kind, VARIANTS_LIMIT);
    if (!*why.text) {
        struct variant *variant = &settings->variants[settings->variant_count++];
        variant->section = variants_section(settings->schema, kind);
        TEXT_COPY(variant->name, heading->name);
        memcpy(variant->values, settings_of(settings, variant->section), variant->section->size);
        if (!read_keys(variant, heading, file, problems) ||
            variant->section->check_variant(variant->values, &why))
            return;
    }
    problems_error(problems, file, heading->line, "%s", why.text);
}

void variants_print(const struct settings *settings, FILE *out)
{
    for (const struct variant *variant = settings->variants;
         variant < settings->variants + settings->variant_count; variant++) {
        const unsigned char *usual = settings_of(settings, variant->section);
        fprintf(out, "[%s %s]\n", variant->section->variant_kind, variant->name);
        for (const struct setting *key = variant->section->keys; key->key; key++) {
            if (key->is_for_all ||
                memcmp(usual + key->offset, variant->values + key->offset, key->size) == 0)
                continue;
            char value[SETTING_VALUE_SIZE];
            key->type->format(key, variant->values + key->offset, value, sizeof(value));
            fprintf(out, "%s = %s\n", key->key, value);
        }
    }
}
