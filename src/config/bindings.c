#include "bindings.h"
#include "signal_names.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <linux/input-event-codes.h>
#include <string.h>

/*
 * A PC keyboard's key comes first, so that it is the one named on screen; then a keyboard
 * encoder's, a joystick encoder's and a gamepad's. With Start held an I-PAC sends Esc and Tab, so
 * Esc only goes back and Tab does nothing. ABS_Z is left out: zero-delay boards mirror other axes
 * on it.
 */
/* clang-format off */
#define KEY(code) {SIGNAL_KEY, code}
#define LOW(code) {SIGNAL_AXIS_LOW, code}
#define HIGH(code) {SIGNAL_AXIS_HIGH, code}

static const struct signal defaults[ACTION_COUNT][BINDINGS_PER_ACTION] = {
    [ACTION_UP] = {KEY(KEY_UP), LOW(ABS_Y), LOW(ABS_HAT0Y), KEY(BTN_DPAD_UP)},
    [ACTION_DOWN] = {KEY(KEY_DOWN), HIGH(ABS_Y), HIGH(ABS_HAT0Y), KEY(BTN_DPAD_DOWN)},
    [ACTION_LEFT] = {KEY(KEY_LEFT), LOW(ABS_X), LOW(ABS_HAT0X), KEY(BTN_DPAD_LEFT)},
    [ACTION_RIGHT] = {KEY(KEY_RIGHT), HIGH(ABS_X), HIGH(ABS_HAT0X), KEY(BTN_DPAD_RIGHT)},
    [ACTION_SELECT] = {KEY(KEY_ENTER), KEY(KEY_KPENTER), KEY(KEY_LEFTCTRL), KEY(BTN_TRIGGER),
                       KEY(BTN_A)},
    [ACTION_BACK] = {KEY(KEY_BACKSPACE), KEY(KEY_ESC), KEY(KEY_LEFTALT), KEY(BTN_THUMB),
                     KEY(BTN_B)},
    [ACTION_START] = {KEY(KEY_1), KEY(BTN_BASE4), KEY(BTN_START)},
    [ACTION_SPIN] = {KEY(KEY_SPACE), KEY(BTN_THUMB2), KEY(BTN_X)},
    [ACTION_BET] = {KEY(KEY_B), KEY(KEY_LEFTSHIFT), KEY(BTN_TOP), KEY(BTN_Y)},
    [ACTION_NEW_GAME] = {KEY(KEY_N), KEY(KEY_Z), KEY(BTN_TOP2), KEY(BTN_TL)},
    [ACTION_CHEAT] = {KEY(KEY_X), KEY(BTN_PINKIE), KEY(BTN_TR)},
    [ACTION_HINT] = {KEY(KEY_H), KEY(KEY_C), KEY(BTN_BASE), KEY(BTN_THUMBL), KEY(BTN_TL2)},
    [ACTION_SKIP] = {KEY(KEY_V), KEY(BTN_BASE2), KEY(BTN_THUMBR), KEY(BTN_TR2)},
    [ACTION_PAUSE] = {KEY(KEY_P), KEY(BTN_MODE)},
    [ACTION_COIN] = {KEY(KEY_5), KEY(KEY_6), KEY(BTN_BASE3), KEY(BTN_SELECT)},
    [ACTION_SERVICE] = {KEY(KEY_F2), KEY(KEY_9)},
};
/* clang-format on */

static size_t default_count(enum action action)
{
    size_t count = 0;
    while (!signal_equal(defaults[action][count], (struct signal){SIGNAL_KEY, KEY_RESERVED}))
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
            if (settings_action_for(&draft->settings, defaults[action][i]) == ACTION_NONE)
                binding_add(&draft->settings.buttons[action], defaults[action][i]);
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

const struct setting_type type_binding = {parse_binding, format_binding};

enum action settings_action_for(const struct settings *settings, struct signal signal)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (binding_has(&settings->buttons[action], signal))
            return action;
    return ACTION_NONE;
}

void settings_button_label(const struct settings *settings, enum action action,
                           enum button_family family, char label[LABEL_SIZE])
{
    const struct binding *binding = &settings->buttons[action];
    bool has_button = family != BUTTONS_NONE && binding->count > 0;
    text_copy(label, LABEL_SIZE, has_button ? binding->label : "");
    for (size_t i = 0; *label == '\0' && i < binding->count; i++)
        if (signal_marking(binding->signals[i], family, label))
            return;
}
