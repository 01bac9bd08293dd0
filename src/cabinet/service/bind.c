/* Asks for one action's button, or for each in turn. Nothing changes until the last is answered,
 * and then only on trial: keeping it takes controls that work. */
#include "page.h"

#include <json.h>

enum { ASK_MS = 8000, QUIET_MS = 500, LONGEST_CHATTER_MS = 5000 };

struct binder {
    enum action action, last;
    bool is_on_trial;
    millis asked_at;
    /* Bounce, a mirrored axis and the rest of a coin's pulses must not answer the next question. */
    millis deaf_until, answered_at;
    bool is_answered;
    bool is_bound[ACTION_COUNT];
    struct signal signals[ACTION_COUNT];
};

/* Binding all in turn passes over the rare ones. */
static int32_t count_asked(enum action last)
{
    int32_t count = 0;
    for (enum action action = ACTION_UP; action <= last; action++)
        count += !action_info(action)->is_rare;
    return count;
}

static void enter(struct service *service, millis now)
{
    struct binder *binder = service->state;
    binder->action = service->to_bind ? service->to_bind : ACTION_UP;
    binder->last = service->to_bind ? service->to_bind : ACTION_COUNT - 1;
    binder->asked_at = now;
    binder->deaf_until = now + QUIET_MS / 5;
}

/* The new signal comes first, and the old ones stay, as a keyboard may be needed one day. */
static void try_binding(struct service *service, enum action action, struct signal signal)
{
    const struct binding *old = &service->settings->buttons[action];
    char list[SETTING_VALUE_SIZE], name[48];
    signal_name(signal, list, sizeof(list));
    for (size_t i = 0, count = 1; i < old->count && count < BINDINGS_PER_ACTION; i++) {
        if (signal_equal(old->signals[i], signal))
            continue;
        signal_name(old->signals[i], name, sizeof(name));
        TEXT_APPEND(list, ", %s", name);
        count++;
    }
    service_try(service, "buttons", action_name(action), list);
}

/* An action that the menu needs and that the new bindings take away, or ACTION_NONE. */
static enum action action_lost(const struct service *service, const struct settings *before)
{
    const struct settings *after = service->settings;
    for (enum action action = ACTION_UP; action <= ACTION_SELECT; action++)
        if (before->buttons[action].count > 0 && after->buttons[action].count == 0)
            return action;
    bool has_other_way =
        after->service.pin[0] || ((const struct binder *)service->state)->is_bound[ACTION_SERVICE];
    if (!has_other_way && settings_action_for(before, service->service_signal) == ACTION_SERVICE &&
        settings_action_for(after, service->service_signal) != ACTION_SERVICE)
        return ACTION_SERVICE;
    return ACTION_NONE;
}

static void begin_trial(struct service *service, millis now)
{
    struct binder *binder = service->state;
    struct settings before = *service->settings;
    bool any = false;
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        if (binder->is_bound[action])
            try_binding(service, action, binder->signals[action]);
        any = any || binder->is_bound[action];
    }
    enum action lost = action_lost(service, &before);
    char notice[TEXT_SIZE];
    TEXT_COPY(notice, tr("No button was pressed, so nothing was changed."));
    if (lost)
        TEXT_FORMAT(notice, tr("Not changed: %s would have no button. Give it another first."),
                    action_title(lost));
    if (lost || !any) {
        service_give_up(service, notice, now);
        return;
    }
    binder->is_on_trial = true;
    service->deadline = now + CONFIRM_MS;
}

static void move_on(struct service *service, millis now)
{
    struct binder *binder = service->state;
    service->used_at = now;
    if (binder->action == binder->last) {
        begin_trial(service, now);
        return;
    }
    do
        binder->action++;
    while (action_info(binder->action)->is_rare);
    binder->asked_at = now;
    binder->is_answered = false;
}

static enum action owner_of(const struct binder *binder, struct signal signal)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (binder->is_bound[action] && signal_equal(binder->signals[action], signal))
            return action;
    return ACTION_NONE;
}

static bool take_signal(struct service *service, const struct signal_event *event, millis now)
{
    struct binder *binder = service->state;
    if (binder->is_on_trial)
        return false;
    enum action owner = owner_of(binder, event->signal);
    if (binder->is_answered || now < binder->deaf_until) {
        if (owner && now < binder->answered_at + LONGEST_CHATTER_MS)
            binder->deaf_until = now + QUIET_MS;
        return owner || settings_action_for(service->settings, event->signal) != ACTION_COIN;
    }
    if (!event->down || owner == ACTION_COIN)
        return true;
    /* A button that has just been given an action skips this one. */
    binder->is_bound[binder->action] = owner == ACTION_NONE;
    binder->signals[binder->action] = event->signal;
    binder->is_answered = true;
    binder->answered_at = now;
    binder->deaf_until = now + QUIET_MS;
    return true;
}

/* A new coin switch is sure to be tried before it is kept. */
static bool take_coin(struct service *service, millis now)
{
    (void)now;
    const struct binder *binder = service->state;
    return binder->is_on_trial && binder->is_bound[ACTION_COIN];
}

static struct pace tick(struct service *service, millis now)
{
    const struct binder *binder = service->state;
    if (binder->is_on_trial)
        return PACE_STILL;
    millis due = binder->is_answered ? binder->deaf_until : binder->asked_at + ASK_MS;
    if (now < due)
        return (struct pace){false, now + (due - now - 1) % 1000 + 1};
    move_on(service, now);
    return (struct pace){false, now + 1000};
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    if (control->action == ACTION_BACK)
        return false;
    if (text_equal(control->id, "keep")) {
        service_keep(service);
        service_show(service, &home_page, tr("The buttons are bound."), now);
    } else {
        move_on(service, now);
    }
    return true;
}

static void view_trial(const struct service *service, struct scene *scene)
{
    char detail[TEXT_SIZE];
    TEXT_FORMAT(detail, tr("The new buttons work now. Choose KEEP, or they are undone in %d s."),
                seconds_until(service->deadline, scene->context.now));
    if (((const struct binder *)service->state)->is_bound[ACTION_COIN])
        TEXT_APPEND(detail, " %s", tr("Until then, coins give no credit."));
    page_frame(service, scene, NULL);
    ui_question(scene, &cabinet_theme, tr("Keep these buttons?"), detail, tr("UNDO"),
                (struct control){.id = "keep", .label = tr("KEEP")});
}

static void view(const struct service *service, struct scene *scene)
{
    const struct binder *binder = service->state;
    const struct theme *theme = &cabinet_theme;
    if (binder->is_on_trial) {
        view_trial(service, scene);
        return;
    }
    struct rect area = page_frame(
        service, scene,
        service->to_bind ? tr("To change nothing, wait.")
                         : tr("To skip one, wait, or press a button that you have just bound."));
    const struct control controls[] = {
        CONTROL_CANCEL, {.id = "pass", .label = tr(TR_SENSE("button to bind", "NEXT"))}};
    /* Buttons are being listened to, so none is named or lit on a control. */
    scene->context.show_focus = false;
    scene->context.button_labels[ACTION_BACK][0] = '\0';
    page_buttons(scene, &area, controls, service->to_bind ? 1 : 2);

    area = rect_centered(area, min32(area.w, scene_units(scene, 130)), scene_units(scene, 56));
    ui_panel(scene, area, theme);
    area = rect_inset(area, scene_units(scene, 5), scene_units(scene, 3));
    struct rect bound = cut_bottom(&area, scene_units(scene, 14), 0);
    struct text_style style = page_text(scene, theme->faint_ink, ALIGN_CENTER);
    scene_text(
        scene, bound, style,
        text_shortened(scene, bound, style, binding_sentence(service, binder->action).text).text);
    char text[TEXT_SIZE];
    TEXT_COPY(text, binder->action == ACTION_COIN    ? tr("Insert a coin")
                    : binder->action <= ACTION_RIGHT ? tr("Push the stick")
                                                     : tr("Press this button"));
    if (!service->to_bind)
        TEXT_APPEND(text, " (%d/%d)", count_asked(binder->action), count_asked(binder->last));
    scene_text(scene, cut_top(&area, scene_units(scene, 8), 0),
               page_text(scene, theme->faint_ink, ALIGN_CENTER), text);
    struct rect status = cut_bottom(&area, scene_units(scene, 10), 0);
    scene_text(scene, area, ui_heading(theme, scene_units(scene, 10), theme->ink),
               action_title(binder->action));
    if (binder->is_answered) {
        signal_name(binder->signals[binder->action], text, sizeof(text));
        scene_text(scene, status, ui_heading(theme, scene_units(scene, 4), GOOD_INK),
                   binder->is_bound[binder->action] ? text : tr("Skipped"));
    } else {
        page_bar(scene, rect_centered(status, status.w, scene_units(scene, 2.5)),
                 seconds_until(binder->asked_at + ASK_MS, scene->context.now) * 1000.0 / ASK_MS);
    }
}

static void dump(const struct service *service, struct json_object *game)
{
    const struct binder *binder = service->state;
    if (!binder->is_on_trial)
        json_object_object_add(game, "asking", json_object_new_string(action_name(binder->action)));
}

const struct page bind_page = {.name = "bind",
                               .title = TR_LATER("BIND BUTTONS"),
                               .state_size = sizeof(struct binder),
                               .enter = enter,
                               .activate = activate,
                               .tick = tick,
                               .view = view,
                               .signal = take_signal,
                               .coin = take_coin,
                               .dump = dump};
