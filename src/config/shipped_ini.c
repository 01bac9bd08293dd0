#include <kioskade/base/text.h>
#include <kioskade/config/settings_schema.h>

#include <string.h>

static void print_comment(const char *text, FILE *out)
{
    while (*text) {
        int length = (int)strcspn(text, "\n");
        fprintf(out, ";%s%.*s\n", length ? " " : "", length, text);
        text += length + (text[length] == '\n');
    }
}

static void print_key(const struct settings *defaults, const struct setting *setting, FILE *out)
{
    char help[512] = "", signals[SETTING_VALUE_SIZE];
    TEXT_COPY(help, setting->help ? setting->help : "");
    if (setting->action != ACTION_NONE) {
        settings_get(defaults, setting, signals);
        TEXT_APPEND(help, " auto: %s", signals);
    }
    print_comment(help, out);
    fprintf(out, "%s = %s\n", setting->key, setting->default_text);
}

void schema_print_ini(const struct schema *schema, FILE *out)
{
    struct settings defaults;
    settings_defaults(&defaults, schema);
    print_comment(
        "Kioskade settings. Each key is shown with its default, which it keeps if left out.\n\n"
        "Check your changes:  sudo kioskade check-config\n"
        "Apply them:          sudo kioskade reload",
        out);
    for (size_t i = 0; i < schema->section_count; i++) {
        const struct section *section = schema->sections[i].section;
        fprintf(out, "\n[%s]\n", section->name);
        if (section->help) {
            print_comment(section->help, out);
            fputc('\n', out);
        }
        for (size_t key = 0; key < schema->count; key++)
            if (text_equal(schema->keys[key].section, section->name))
                print_key(&defaults, &schema->keys[key], out);
    }
}
