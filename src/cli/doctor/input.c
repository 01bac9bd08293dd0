#include "exam.h"

#include <kioskade/base/text.h>
#include <kioskade/input/survey.h>

#include <stdlib.h>

/* What all the devices can do between them. */
struct reach {
    bool points;
    bool actions[ACTION_COUNT];
};

static void print_bindings(const struct surveyed_input *input, const struct settings *settings,
                           struct reach *reach)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        const struct binding *binding = &settings->buttons[action];
        char signals[512] = "";
        for (size_t i = 0; i < binding->count; i++) {
            char name[64];
            signal_name(binding->signals[i], name, sizeof(name));
            if (surveyed_input_sends(input, binding->signals[i]))
                TEXT_APPEND(signals, "%s%s", signals[0] ? ", " : "", name);
        }
        if (signals[0]) {
            exam_fact("  %-9s %s", action_name(action), signals);
            reach->actions[action] = true;
        }
    }
}

static void examine(struct exam *exam, const struct surveyed_input *input, struct reach *reach)
{
    const struct input_device *about = &input->about;
    if (about->problem[0]) {
        exam_problem(exam, NULL, "%s (%s) %s", about->name, about->node, about->problem);
        return;
    }
    exam_fact("%s (%s, %s%s%s): %s, read by %s%s", about->name, about->node, about->id,
              about->port[0] ? ", " : "", about->port, input_role_name(about->role),
              input_owner_name(about->owner), about->overridden ? " as [input] says" : "");
    if (input->is_ps2 && about->role == ROLE_KEYBOARD)
        exam_fact("  a PC may list this keyboard even when none is plugged in");
    print_bindings(input, &exam->settings, reach);
    reach->points |= about->owner == OWNER_LIBINPUT &&
                     (about->role == ROLE_TOUCH || about->role == ROLE_ABSOLUTE_POINTER ||
                      about->role == ROLE_MOUSE);
}

/* False if there are none. */
static bool list_unreached(const struct reach *reach, enum action last, char *out, size_t size)
{
    out[0] = '\0';
    for (enum action action = ACTION_UP; action <= last; action++)
        if (!reach->actions[action])
            text_append(out, size, "%s%s", out[0] ? ", " : "", action_name(action));
    return out[0] != '\0';
}

static void judge(struct exam *exam, const struct reach *reach)
{
    char names[256];
    if (list_unreached(reach, ACTION_COUNT - 1, names, sizeof(names)))
        exam_fact("no button for: %s", names);
    /* A finger reaches every control, and so do the stick and Select. */
    if (!reach->points && list_unreached(reach, ACTION_SELECT, names, sizeof(names)))
        exam_problem(exam,
                     "plug in a button board or a touch panel, or bind your board's buttons in "
                     "[buttons] or the service menu",
                     "there is no touch panel or mouse, and nothing can send %s", names);
    if (exam->settings.cabinet.play == PLAY_COIN && !reach->actions[ACTION_COIN])
        exam_problem(exam, "bind the acceptor's switch to coin in [buttons], or set play = free",
                     "this is a coin cabinet, and nothing can send coin");
    if (!reach->actions[ACTION_SERVICE] && !exam->settings.service.pin[0])
        exam_fact(
            "warning: nothing that is plugged in opens the service menu; set pin in [service]%s",
            settings_action_for(&exam->settings, (struct signal){SIGNAL_KEY, KEY_F2}) ==
                    ACTION_SERVICE
                ? ", or plug in a keyboard and press F2"
                : "");
}

void exam_input(struct exam *exam)
{
    exam_section(exam, "Input");
    size_t count = 0;
    struct surveyed_input *inputs = survey_inputs(&exam->settings.input, &count);
    struct reach reach = {0};
    for (size_t i = 0; i < count; i++)
        examine(exam, &inputs[i], &reach);
    free(inputs);
    /* Only the daemon has tried them. */
    exam_ask_daemon(exam, HEALTH_INPUT, NULL);
    judge(exam, &reach);
    exam_relay(exam, HEALTH_SWITCHES, NULL);
    exam_relay(exam, HEALTH_LAMPS, "check the names in [lamps] against /sys/class/leds");
}
