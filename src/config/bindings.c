#include "bindings.h"
#include "signal_names.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <string.h>

static size_t default_count(enum action action)
{
    size_t count = 0;
    while (count < ACTION_DEFAULT_SIGNALS &&
           !signal_equal(action_info(action)->signals[count], (struct signal){0}))
        count++;
    return count;
}

bool binding_has(const struct binding *binding, struct signal signal)
{
    for (size_t i = 0; i < binding->count; i++)
        if (signal_equal(binding->signals[i], signal))
            return true;
    return false;
}

/* Member by member, so that the padding stays zero and settings can be compared as bytes. */
static void binding_add(struct binding *binding, struct signal signal)
{
    binding->signals[binding->count].kind = signal.kind;
    binding->signals[binding->count++].code = signal.code;
}

static void binding_clear(struct binding *binding)
{
    binding->count = 0;
    memset(binding->signals, 0, sizeof(binding->signals));
}

void bindings_claim(struct settings *settings, enum action action)
{
    for (enum action other = ACTION_UP; other < ACTION_COUNT; other++) {
        if (other == action)
            continue;
        struct binding before = settings->buttons[other];
        binding_clear(&settings->buttons[other]);
        for (size_t i = 0; i < before.count; i++)
            if (!binding_has(&settings->buttons[action], before.signals[i]))
                binding_add(&settings->buttons[other], before.signals[i]);
    }
}

void bindings_add_defaults(struct draft *draft)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        for (size_t i = 0; draft->keeps_default_signals[action] && i < default_count(action); i++)
            if (settings_action_for(&draft->settings, action_info(action)->signals[i]) ==
                ACTION_NONE)
                binding_add(&draft->settings.buttons[action], action_info(action)->signals[i]);
}

static bool parse_binding(const struct setting *setting, const char *text, void *field,
                          struct draft *draft, struct complaint *why)
{
    struct binding *binding = field;
    bool *keeps_defaults = &draft->keeps_default_signals[setting->action];
    *keeps_defaults = false;
    struct value_list list;
    if (!value_list(text, &list, why))
        return false;
    if (list.count == 0)
        return value_refuse(why, "", "auto, none, or signals like KEY_SPACE, BTN_TRIGGER, ABS_X-");
    if (list.count == 1 && ini_names_equal(list.items[0], "none"))
        return true;

    size_t room = BINDINGS_PER_ACTION;
    for (size_t i = 0; i < list.count; i++) {
        bool is_auto = ini_names_equal(list.items[i], "auto");
        struct signal signal = {0};
        if (ini_names_equal(list.items[i], "none"))
            return value_refuse(why, text, "one thing or the other; write none alone, or drop it");
        if (!is_auto && !signal_parse(list.items[i], &signal, why))
            return false;
        if (is_auto ? *keeps_defaults : binding_has(binding, signal)) {
            TEXT_FORMAT(why->text, "%s is listed twice; keep one", list.items[i]);
            return false;
        }
        size_t needed = is_auto ? default_count(setting->action) : 1;
        if (needed > room)
            return value_refuse(why, text, "a list of at most %d signals", BINDINGS_PER_ACTION);
        room -= needed;
        if (is_auto)
            *keeps_defaults = true;
        else
            binding_add(binding, signal);
    }
    return true;
}

PARSER(parse_signals)
{
    struct binding *binding = field;
    struct value_list list;
    if (!value_list(text, &list, why))
        return false;
    if (list.count == 1 && ini_names_equal(list.items[0], "none"))
        return true;
    if (list.count > BINDINGS_PER_ACTION)
        return value_refuse(why, text, "a list of at most %d signals", BINDINGS_PER_ACTION);
    for (size_t i = 0; i < list.count; i++) {
        struct signal signal = {0};
        if (!signal_parse(list.items[i], &signal, why))
            return false;
        if (!binding_has(binding, signal))
            binding_add(binding, signal);
    }
    return true;
}

static void format_binding(const struct setting *setting, const void *field, char *out, size_t size)
{
    (void)setting;
    const struct binding *binding = field;
    text_copy(out, size, binding->count == 0 ? "none" : "");
    for (size_t i = 0; i < binding->count; i++) {
        char name[SIGNAL_NAME_SIZE];
        signal_name(binding->signals[i], name, sizeof(name));
        text_append(out, size, "%s%s", i == 0 ? "" : ", ", name);
    }
}

const struct setting_type type_signals = {parse_signals, format_binding};
const struct setting_type type_binding = {parse_binding, format_binding};

enum action settings_action_for(const struct settings *settings, struct signal signal)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (binding_has(&settings->buttons[action], signal))
            return action;
    return ACTION_NONE;
}

enum action settings_second_action_for(const struct settings *settings, struct signal signal)
{
    for (enum action action = ACTION_UP; action <= ACTION_BACK; action++)
        if (binding_has(&settings->second_buttons[action], signal))
            return action;
    return ACTION_NONE;
}

static void label_binding(const struct binding *binding, enum button_family family,
                          char label[LABEL_SIZE])
{
    bool has_button = family != BUTTONS_NONE && binding->count > 0;
    text_copy(label, LABEL_SIZE, has_button ? binding->label : "");
    for (size_t i = 0; *label == '\0' && i < binding->count; i++)
        if (signal_marking(binding->signals[i], family, label))
            return;
}

void settings_button_label(const struct settings *settings, enum action action,
                           enum button_family family, char label[LABEL_SIZE])
{
    label_binding(&settings->buttons[action], family, label);
    if (*label == '\0')
        label_binding(&settings->buttons[action_info(action)->stand_in], family, label);
}
