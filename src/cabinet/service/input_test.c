/* Shows every switch and touch as it comes, and lets none of them act. */
#include "page.h"

#include <json.h>

enum { SWITCHES_SHOWN = 32, LEAVE_HOLD_MS = 3000, AFTERGLOW_MS = 150 };

struct input_test {
    struct held_switch {
        struct signal_event event;
        millis leaves_at;
    } held[SWITCHES_SHOWN];
    size_t held_count;
    millis lit_until[ACTION_COUNT]; /* so that a coin's short pulse is seen */
    char latest[TEXT_SIZE];
    int64_t coins;
    bool is_touched;
    struct point finger;
};

void input_page_forget(struct service *service, uint32_t device)
{
    struct input_test *test = service->state;
    for (size_t i = test->held_count; i-- > 0;)
        if (test->held[i].event.device == device)
            test->held[i] = test->held[--test->held_count];
}

static bool take_signal(struct service *service, const struct signal_event *event, millis now)
{
    struct input_test *test = service->state;
    enum action action = settings_action_for(service->settings, event->signal);
    for (size_t i = test->held_count; i-- > 0;)
        if (test->held[i].event.device == event->device &&
            signal_equal(test->held[i].event.signal, event->signal))
            test->held[i] = test->held[--test->held_count];
    if (event->down && test->held_count < SWITCHES_SHOWN) {
        /* A jammed coin switch is something to see here, not a wish to leave. */
        bool can_leave = event->signal.kind == SIGNAL_KEY && action != ACTION_COIN;
        test->held[test->held_count++] =
            (struct held_switch){*event, can_leave ? now + LEAVE_HOLD_MS : NEVER};
        test->lit_until[action] = now + AFTERGLOW_MS;
        char name[48];
        signal_name(event->signal, name, sizeof(name));
        if (action)
            /* TRANSLATORS: a switch and its action, like "KEY_5 is COIN". */
            TEXT_FORMAT(test->latest, tr("%s is %s"), name, action_title(action));
        else
            TEXT_FORMAT(test->latest, tr("%s is not bound"), name);
    }
    /* The coin's pulses go on to be judged, as in play. */
    return action != ACTION_COIN;
}

static bool take_coin(struct service *service, millis now)
{
    struct input_test *test = service->state;
    test->coins++;
    test->lit_until[ACTION_COIN] = now + AFTERGLOW_MS;
    return true;
}

static bool touch(struct service *service, enum touch_phase phase, struct point point, millis now)
{
    (void)now;
    struct input_test *test = service->state;
    test->is_touched = phase == TOUCH_DOWN || phase == TOUCH_MOVE;
    test->finger = point;
    TEXT_FORMAT(test->latest, tr("Touch at %d, %d"), point.x, point.y);
    return false;
}

static struct pace tick(struct service *service, millis now)
{
    const struct input_test *test = service->state;
    struct pace pace = PACE_STILL;
    for (size_t i = 0; i < test->held_count; i++)
        pace = pace_until(pace, test->held[i].leaves_at);
    if (now >= pace.wake_at) {
        service_show(service, &home_page, NULL, now);
        return PACE_STILL;
    }
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (now < test->lit_until[action])
            pace = pace_until(pace, test->lit_until[action]);
    return pace;
}

static bool is_lit(const struct service *service, enum action action, millis now)
{
    const struct input_test *test = service->state;
    for (size_t i = 0; i < test->held_count; i++)
        if (settings_action_for(service->settings, test->held[i].event.signal) == action)
            return true;
    return now < test->lit_until[action];
}

static void draw_coins(struct scene *scene, struct rect rect, int64_t coins)
{
    char text[TEXT_SIZE];
    TEXT_FORMAT(text, tr_count("%s coin", "%s coins", coins), shown_count(coins).text);
    ui_panel(scene, rect, &cabinet_theme);
    scene_text(scene, rect_inset(rect, ui_gap(scene), 0),
               ui_body(scene_units(scene, 3.6), GOOD_INK, ALIGN_CENTER), text);
}

static void view(const struct service *service, struct scene *scene)
{
    const struct input_test *test = service->state;
    const struct theme *theme = &cabinet_theme;
    struct rect area = page_frame(
        service, scene, tr("Coins give no credit here. To leave, hold any button for 3 seconds."));
    scene->context.show_focus = false;
    scene->context.button_labels[ACTION_BACK][0] = '\0';
    page_buttons(scene, &area, &CONTROL_DONE, 1);
    struct rect latest = cut_top(&area, scene_units(scene, 11), ui_gap(scene));
    if (test->coins > 0)
        draw_coins(scene, cut_right(&latest, scene_units(scene, 30), ui_gap(scene)), test->coins);
    ui_panel(scene, latest, theme);
    scene_text(scene, rect_inset(latest, ui_gap(scene), 0),
               ui_body(scene_units(scene, 3.6), theme->ink, ALIGN_CENTER),
               test->latest[0] ? test->latest : tr("Press or touch anything"));

    struct size grid = page_action_grid(scene);
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        struct rect lamp = page_cell(scene, area, grid, (int32_t)action - 1);
        bool lit = is_lit(service, action, scene->context.now);
        ui_round_fill(scene, lamp, lamp.h / 2, lit ? GOOD_INK : color_fade(theme->edge, 0.4));
        scene_text(scene, lamp,
                   ui_heading(theme, scene_units(scene, 2.9), lit ? BLACK : theme->faint_ink),
                   action_title(action));
    }
    if (test->is_touched) {
        struct size size = scene->context.size;
        int32_t line = scene_units(scene, 0.4);
        scene_fill(scene, (struct rect){test->finger.x, 0, line, size.h}, theme->accent);
        scene_fill(scene, (struct rect){0, test->finger.y, size.w, line}, theme->accent);
    }
}

static void dump(const struct service *service, struct json_object *game)
{
    const struct input_test *test = service->state;
    struct json_object *lit = json_object_new_array();
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (is_lit(service, action, service->parts.router->context.now))
            json_object_array_add(lit, json_object_new_string(action_name(action)));
    json_object_object_add(game, "lit", lit);
    json_object_object_add(game, "latest", json_object_new_string(test->latest));
    json_object_object_add(game, "coins", json_object_new_int64(test->coins));
}

const struct page input_page = {.name = "input",
                                .title = TR_LATER("INPUT TEST"),
                                .state_size = sizeof(struct input_test),
                                .tick = tick,
                                .has_sides = true,
                                .view = view,
                                .signal = take_signal,
                                .touch = touch,
                                .coin = take_coin,
                                .dump = dump};
