#include "bindings.h"

#include <kioskade/config/ini.h>

#include <assert.h>
#include <string.h>

static const struct shapes_settings paytables[] = {
    [PAYTABLE_CLASSIC] = {.pay_three = 1000, .pay_two = 500, .pay_one = 100, .pay_pair = 10},
    [PAYTABLE_ARCADE] = {.pay_three = 30, .pay_two = 5, .pay_one = 0, .pay_pair = 0},
};

static const struct shapes_settings all_auto = {
    .pay_three = PAY_AUTO, .pay_two = PAY_AUTO, .pay_one = PAY_AUTO, .pay_pair = PAY_AUTO};

static void replace_pays(struct shapes_settings *shapes, const struct shapes_settings *from,
                         const struct shapes_settings *to)
{
    if (shapes->pay_three == from->pay_three)
        shapes->pay_three = to->pay_three;
    if (shapes->pay_two == from->pay_two)
        shapes->pay_two = to->pay_two;
    if (shapes->pay_one == from->pay_one)
        shapes->pay_one = to->pay_one;
    if (shapes->pay_pair == from->pay_pair)
        shapes->pay_pair = to->pay_pair;
}

bool draft_set(struct draft *draft, const struct setting *setting, const char *text,
               struct complaint *why)
{
    void *field = (char *)&draft->settings + setting->offset;
    memset(field, 0, setting->size);
    why->text[0] = '\0';
    return setting->type->parse(setting, text, field, draft, why);
}

void draft_start(struct draft *draft)
{
    memset(draft, 0, sizeof(*draft));
    for (size_t i = 0; i < setting_count(); i++) {
        struct complaint why;
        bool default_is_valid = draft_set(draft, setting_at(i), setting_at(i)->default_text, &why);
        assert(default_is_valid);
        (void)default_is_valid;
    }
}

void draft_finish(struct draft *draft, struct settings *settings)
{
    struct shapes_settings *shapes = &draft->settings.shapes;
    replace_pays(shapes, &all_auto, &paytables[shapes->paytable]);
    bindings_add_defaults(draft);
    memcpy(settings, &draft->settings, sizeof(*settings));
}

void settings_defaults(struct settings *settings)
{
    struct draft draft;
    draft_start(&draft);
    draft_finish(&draft, settings);
}

bool settings_set(struct settings *settings, const struct setting *setting, const char *text,
                  struct complaint *why)
{
    struct draft draft = {0};
    memcpy(&draft.settings, settings, sizeof(*settings));
    if (!draft_set(&draft, setting, text, why) ||
        !crosssum_settings_check(&draft.settings.crosssum, why))
        return false;
    if (setting->action != ACTION_NONE)
        bindings_claim(&draft.settings, setting->action);
    if (draft.settings.shapes.paytable != settings->shapes.paytable)
        replace_pays(&draft.settings.shapes, &paytables[settings->shapes.paytable], &all_auto);
    draft_finish(&draft, settings);
    return true;
}

void settings_get(const struct settings *settings, const struct setting *setting,
                  char value[SETTING_VALUE_SIZE])
{
    setting->type->format(setting, (const char *)settings + setting->offset, value,
                          SETTING_VALUE_SIZE);
}

void settings_print(const struct settings *settings, FILE *out)
{
    for (size_t i = 0; i < setting_count(); i++) {
        const struct setting *setting = setting_at(i);
        char value[SETTING_VALUE_SIZE];
        settings_get(settings, setting, value);
        const char *quote = ini_needs_quotes(value) ? "\"" : "";
        fprintf(out, "%s.%s = %s%s%s\n", setting->section, setting->key, quote, value, quote);
    }
}
