/* The ways into and round the menu that still work when the input is set up wrongly. */
#include "page.h"

#include <stdlib.h>

enum { OPEN_HOLD_MS = 5000, CALIBRATE_HOLD_MS = 3000, CHOOSE_HOLD_MS = 800, BOUNCE_MS = 20 };

static bool is_held(const struct hold *hold, const struct signal_event *event)
{
    return hold->event.device == event->device && signal_equal(hold->event.signal, event->signal);
}

static void focus_next(struct router *router)
{
    const struct scene *scene = &router->scene;
    char *focus = router->stack[router->depth - 1].focus;
    const struct control *focused = scene_find(scene, focus);
    size_t from = focused ? (size_t)(focused - scene->controls) : 0;
    router->context.show_focus = true;
    for (size_t step = 1; step <= scene->control_count; step++) {
        const struct control *next = &scene->controls[(from + step) % scene->control_count];
        if (!next->disabled && !next->touch_only) {
            text_copy(focus, CONTROL_ID_SIZE, next->id);
            return;
        }
    }
}

/* Any one button that is bound to nothing works the menu: a press moves on, and a hold chooses. */
bool service_signal(struct service *service, const struct signal_event *event, millis now)
{
    bool is_open = service_is_open(service);
    enum action action = settings_action_for(service->settings, event->signal);
    bool is_unbound = action == ACTION_NONE && event->signal.kind == SIGNAL_KEY;
    struct hold *hold = &service->button;
    if (!event->down && is_held(hold, event)) {
        if (is_open && hold->since != NEVER && event->time - hold->event.time >= BOUNCE_MS)
            focus_next(service->parts.router);
        hold->since = NEVER;
    }
    /* Neither coins nor a restless spare axis may hold the menu open. */
    if (is_open && event->down && action != ACTION_COIN && (action || is_unbound))
        service->used_at = now;
    if (is_open && service->page->signal && service->page->signal(service, event, now))
        return event->down;
    if (!event->down)
        return false;

    if (action == ACTION_SERVICE)
        service->service_signal = event->signal;
    if (is_unbound || (!is_open && (action == ACTION_BACK || action == ACTION_SELECT)))
        *hold = (struct hold){.since = now, .event = *event};
    if (is_open && is_unbound)
        service->has_unbound_board = true;
    return false;
}

void service_touch(struct service *service, enum touch_phase phase, struct point point, millis now)
{
    const struct scene *scene = &service->parts.router->scene;
    struct hold *hold = &service->finger;
    if (phase == TOUCH_DOWN) {
        /* In the menu any spot will do: a mirrored finger cannot aim for an empty one. */
        bool counts = service_is_open(service)
                          ? service->page == &home_page || service->page == &pin_page ||
                                (service->step && service->page == first_boot_page(service))
                          : !scene_control_at(scene, point);
        *hold = (struct hold){.since = counts ? now : NEVER, .point = point};
    } else if (phase != TOUCH_MOVE || abs(point.x - hold->point.x) + abs(point.y - hold->point.y) >
                                          scene_units(scene, 12)) {
        hold->since = NEVER;
    }
}

void service_device_gone(struct service *service, uint32_t device)
{
    if (service->button.event.device == device)
        service->button.since = NEVER;
    if (service_is_open(service) && service->page == &input_page)
        input_page_forget(service, device);
}

/* True once, when the hold has lasted long enough. */
static bool has_lasted(struct hold *hold, millis duration, millis now, struct pace *pace)
{
    if (hold->since == NEVER)
        return false;
    if (now < hold->since + duration) {
        *pace = pace_until(*pace, hold->since + duration);
        return false;
    }
    hold->since = NEVER;
    return true;
}

/* The page may have changed since its controls were last listed. */
static void choose_focused(struct service *service, millis now)
{
    router_advance(service->parts.router, now);
    if (service_is_open(service))
        router_press(service->parts.router, ACTION_SELECT, now);
}

struct pace service_watch(struct service *service, millis now)
{
    struct pace pace = PACE_STILL;
    if (service_is_open(service)) {
        if (has_lasted(&service->finger, CALIBRATE_HOLD_MS, now, &pace))
            service_show(service, &calibrate_page, NULL, now);
        else if (has_lasted(&service->button, CHOOSE_HOLD_MS, now, &pace))
            choose_focused(service, now);
    } else if (service->settings->service.pin[0]) {
        bool by_button = has_lasted(&service->button, OPEN_HOLD_MS, now, &pace);
        if (by_button || has_lasted(&service->finger, OPEN_HOLD_MS, now, &pace)) {
            service_open(service, &pin_page, now);
            service->button.since = service->finger.since = NEVER;
            service->has_unbound_board =
                by_button &&
                settings_action_for(service->settings, service->button.event.signal) == ACTION_NONE;
        }
    }
    return pace;
}
