#include "buttons.h"

enum { BOUNCE_MS = 20, FIRST_REPEAT_MS = 380, REPEAT_MS = 140, STUCK_MS = 20000 };

/* The switch's own record, else the one that has been idle longest; NULL if all are held. */
static struct button *record_for(struct buttons *buttons, const struct signal_event *event)
{
    struct button *spare = NULL;
    for (size_t i = 0; i < BUTTONS_TRACKED; i++) {
        struct button *button = &buttons->tracked[i];
        if (button->is_known && button->device == event->device &&
            signal_equal(button->signal, event->signal))
            return button;
        if (!button->is_down && (!spare || button->released_at < spare->released_at))
            spare = button;
    }
    if (spare)
        *spare = (struct button){.device = event->device,
                                 .signal = event->signal,
                                 .is_known = true,
                                 .released_at = event->time - BOUNCE_MS};
    return spare;
}

bool buttons_edge(struct buttons *buttons, const struct signal_event *event, enum action action,
                  millis now)
{
    struct button *button = record_for(buttons, event);
    if (!button || button->is_down == event->down)
        return false;
    button->is_down = event->down;
    if (!event->down) {
        button->released_at = event->time;
        return false;
    }
    button->action = action;
    button->pressed_at = now;
    button->repeat_at = action >= ACTION_UP && action <= ACTION_RIGHT && !event->is_found
                            ? now + FIRST_REPEAT_MS
                            : NEVER;
    return !event->is_found && event->time - button->released_at >= BOUNCE_MS;
}

void buttons_forget_device(struct buttons *buttons, uint32_t device)
{
    for (size_t i = 0; i < BUTTONS_TRACKED; i++)
        if (buttons->tracked[i].device == device)
            buttons->tracked[i] = (struct button){0};
}

const struct button *buttons_take_repeat(struct buttons *buttons, millis now)
{
    for (size_t i = 0; i < BUTTONS_TRACKED; i++) {
        struct button *button = &buttons->tracked[i];
        if (button->is_down && now >= button->repeat_at) {
            button->repeat_at = now - button->pressed_at < STUCK_MS ? now + REPEAT_MS : NEVER;
            return button;
        }
    }
    return NULL;
}

millis buttons_next_repeat(const struct buttons *buttons)
{
    millis next = NEVER;
    for (size_t i = 0; i < BUTTONS_TRACKED; i++)
        if (buttons->tracked[i].is_down && buttons->tracked[i].repeat_at < next)
            next = buttons->tracked[i].repeat_at;
    return next;
}

millis buttons_stuck_at(const struct buttons *buttons, enum action *action)
{
    millis soonest = NEVER;
    for (size_t i = 0; i < BUTTONS_TRACKED; i++) {
        const struct button *button = &buttons->tracked[i];
        if (button->is_down && button->action != ACTION_NONE &&
            button->pressed_at + STUCK_MS < soonest) {
            soonest = button->pressed_at + STUCK_MS;
            *action = button->action;
        }
    }
    return soonest;
}
