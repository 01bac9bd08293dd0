/* What buttons, coins and touches do, and what the buttons show in return. */
#include "cabinet_private.h"

#include <kioskade/base/text.h>
#include <kioskade/kit/sounds.h>

void cabinet_label_buttons(struct cabinet *cabinet)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        settings_button_label(cabinet->host.settings, action, cabinet->family,
                              cabinet->router.context.button_labels[action]);
}

void cabinet_set_buttons(struct cabinet *cabinet, enum button_family family)
{
    if (family == cabinet->family)
        return;
    if (cabinet->family == BUTTONS_NONE || family == BUTTONS_NONE)
        cabinet->router.context.show_focus = family != BUTTONS_NONE;
    cabinet->family = family;
    cabinet_label_buttons(cabinet);
}

void cabinet_set_touch(struct cabinet *cabinet, bool has_touch)
{
    cabinet->router.context.has_touch = has_touch;
}

/* Input is matched against the controls as they are now, not as they were last drawn. */
static void catch_up(struct cabinet *cabinet, millis now)
{
    if (cabinet->is_stale || now != cabinet->router.context.now)
        cabinet_advance(cabinet, now);
    cabinet->is_stale = true;
}

/* It works straight from attract mode, and does not tell a visitor to look for buttons. */
static void press_for_staff(struct cabinet *cabinet, enum action action, millis now)
{
    catch_up(cabinet, now);
    bool showed_focus = cabinet->router.context.show_focus;
    if (router_press(&cabinet->router, action, now))
        cues_add(&cabinet->sounds, &press_sound);
    cabinet->router.context.show_focus = showed_focus;
}

void cabinet_press(struct cabinet *cabinet, uint32_t device, enum action action, millis now)
{
    catch_up(cabinet, now);
    if (action < ACTION_NEXT_TURN &&
        press_is_doubled(&cabinet->doubles, device, action, cabinet->access.double_press, now))
        return;
    if (action >= ACTION_UP && action <= ACTION_RIGHT)
        cabinet_rest_scan(cabinet, now);
    bool only_wakes = cabinet_stir(cabinet, now);
    if (action == ACTION_COIN) {
        if (!service_takes_coin(cabinet->service, now))
            cabinet->coins.unsaved++;
        cabinet_note_coin(cabinet, now);
        cues_add(&cabinet->sounds, &coin_sound);
    } else if (action == ACTION_SERVICE) {
        service_toggle(cabinet->service, now);
    } else if (action == ACTION_NEXT_TURN && cabinet_takes_play(cabinet)) {
        press_for_staff(cabinet, action, now);
    } else if (!only_wakes && router_press_on(&cabinet->router, device, action, now)) {
        cues_add(&cabinet->sounds, &press_sound);
    }
}

/* It does nothing, but is reported if it stays so. */
static void note_found(struct cabinet *cabinet, const struct signal_event *event, millis now)
{
    const struct settings *settings = cabinet->host.settings;
    enum action action = settings_action_for(settings, event->signal);
    if (action == ACTION_COIN)
        coins_edge(&cabinet->coins, event, &settings->coins);
    else if (action != ACTION_NONE)
        buttons_edge(&cabinet->buttons, event, action, now);
}

/* Held, Select opens the PIN keypad. So where it would spend a credit, it does so on release. */
static bool waits_for_release(struct cabinet *cabinet, enum action action, millis now)
{
    if (action != ACTION_SELECT || !cabinet->host.settings->service.pin[0])
        return false;
    catch_up(cabinet, now);
    const struct control *control = router_control_for(&cabinet->router, action);
    return control && control->spends_credit && !control->disabled;
}

static void follow_release(struct cabinet *cabinet, const struct signal_event *event, millis now)
{
    struct signal_event *held = &cabinet->held_select;
    if (!held->down || event->down || held->device != event->device ||
        !signal_equal(held->signal, event->signal))
        return;
    held->down = false;
    if (waits_for_release(cabinet, ACTION_SELECT, now))
        cabinet_press(cabinet, event->device, ACTION_SELECT, now);
}

/* ACTION_NONE, unless two are playing. */
static enum action second_action(const struct cabinet *cabinet, struct signal signal)
{
    return rect_is_empty(cabinet->router.scene.second_seat)
               ? ACTION_NONE
               : settings_second_action_for(cabinet->host.settings, signal);
}

uint32_t cabinet_device_of(const struct cabinet *cabinet, uint32_t device, struct signal signal)
{
    return second_action(cabinet, signal) ? SECOND_PLAYERS_DEVICE : device;
}

/* It is Select, but for the press that starts the scan. */
static void take_own_switch(struct cabinet *cabinet, const struct signal_event *event, millis now)
{
    if (!buttons_edge(&cabinet->buttons, event, ACTION_NONE, now))
        return;
    catch_up(cabinet, now);
    bool is_scanning = cabinet->access.scans;
    cabinet->options.chosen.access.scans = true;
    cabinet->scan_rests_until = now;
    if (is_scanning)
        cabinet_press(cabinet, event->device, ACTION_SELECT, now);
    else
        cabinet_stir(cabinet, now);
}

static void take_edge(struct cabinet *cabinet, const struct signal_event *event, millis now)
{
    if (binding_has(&cabinet->host.settings->access.one_switch, event->signal) &&
        !service_faces_operator(cabinet->service)) {
        take_own_switch(cabinet, event, now);
        return;
    }
    enum action second = event->down ? second_action(cabinet, event->signal) : ACTION_NONE;
    if (second) {
        if (buttons_edge(&cabinet->buttons, event, second, now))
            cabinet_press(cabinet, SECOND_PLAYERS_DEVICE, second, now);
        return;
    }
    if (service_is_open(cabinet->service))
        catch_up(cabinet, now);
    if (service_signal(cabinet->service, event, now)) {
        cabinet_stir(cabinet, now);
        return;
    }
    const struct settings *settings = cabinet->host.settings;
    enum action action = settings_action_for(settings, event->signal);
    /* Both see every release, so that rebinding a held switch leaves neither thinking it stuck. */
    bool is_coin = (action == ACTION_COIN || !event->down) &&
                   coins_edge(&cabinet->coins, event, &settings->coins);
    bool is_press = (action != ACTION_COIN || !event->down) &&
                    buttons_edge(&cabinet->buttons, event, action, now);
    follow_release(cabinet, event, now);
    if (is_press && waits_for_release(cabinet, action, now))
        cabinet->held_select = *event;
    else if (is_coin || (is_press && action != ACTION_NONE))
        cabinet_press(cabinet, event->device, is_coin ? ACTION_COIN : action, now);
    else if (is_press && event->signal.kind == SIGNAL_KEY)
        cabinet_stir(cabinet, now);
}

void cabinet_signal(struct cabinet *cabinet, const struct signal_event *event, millis now)
{
    struct signal_event meant = *event;
    meant.down ^= binding_has(&cabinet->host.settings->input.normally_closed, event->signal);
    (meant.is_found ? note_found : take_edge)(cabinet, &meant, now);
}

void cabinet_device_gone(struct cabinet *cabinet, uint32_t device)
{
    cabinet->held_select.down = false;
    buttons_forget_device(&cabinet->buttons, device);
    coins_forget_device(&cabinet->coins, device);
    service_device_gone(cabinet->service, device);
}

void cabinet_touch(struct cabinet *cabinet, enum player_seat finger, enum touch_phase phase,
                   struct point point, millis now)
{
    catch_up(cabinet, now);
    cabinet_set_touch(cabinet, true);
    service_touch(cabinet->service, phase, point, now);
    if (phase == TOUCH_DOWN && cabinet_stir(cabinet, now))
        return;
    if (phase == TOUCH_DOWN)
        cabinet->seats[finger] = scene_seat_at(&cabinet->router.scene, point);
    cabinet_rest_scan(cabinet, now);
    if (touch_is_doubled(&cabinet->doubles, cabinet->seats[finger], phase,
                         cabinet->access.double_press, now))
        return;
    if (router_touch(&cabinet->router, cabinet->seats[finger], phase, point, now))
        cues_add(&cabinet->sounds, &press_sound);
}

void cabinet_describe_stuck(const struct cabinet *cabinet, millis now, char *out, size_t size)
{
    out[0] = '\0';
    if (now >= coins_stuck_at(&cabinet->coins, &cabinet->host.settings->coins))
        text_copy(out, size, "the coin switch is stuck; clear the acceptor");
    enum action action = ACTION_NONE;
    if (now >= buttons_stuck_at(&cabinet->buttons, &action))
        text_append(out, size, "%sthe %s button is stuck; free it or check its wiring",
                    out[0] ? "; " : "", action_name(action));
    if (out[0])
        text_append(out, size,
                    ". If it is closed at rest, list it under normally_closed in [input]");
}

static uint32_t button_lamps(const struct cabinet *cabinet)
{
    if (cabinet_is_dark(cabinet) || router_top(&cabinet->router).type == &out_of_order_screen)
        return 0;
    uint32_t lamps = cabinet->host.settings->cabinet.play == PLAY_COIN ? 1U << ACTION_COIN : 0;
    if (cabinet_is_attracting(cabinet))
        return lamps | 1U << ACTION_START | 1U << ACTION_SELECT;
    const struct scene *scene = &cabinet->router.scene;
    for (enum action action = ACTION_UP; action < ACTION_COIN; action++) {
        const struct control *control = router_control_for(&cabinet->router, action);
        bool is_for_two = action <= ACTION_BACK && !rect_is_empty(scene->second_seat);
        if (scene->flashes_lamps && !scene->context.is_calm
                ? (action + cabinet->now / BLINK_MS) % 2
                : is_for_two || (control && !control->disabled))
            lamps |= 1U << action;
    }
    return lamps;
}

uint32_t cabinet_lamps(const struct cabinet *cabinet)
{
    uint32_t lamps = 0;
    if (!service_lights_lamps(cabinet->service, &lamps))
        lamps = button_lamps(cabinet);
    return lamps | (uint32_t)(cabinet->now < cabinet->pulse_until) << LAMP_PRIZE;
}
