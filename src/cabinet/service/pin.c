#include "page.h"

#include <kioskade/base/log.h>

#include <json.h>
#include <string.h>

struct keypad {
    char typed[PIN_LONGEST + 1];
};

millis pin_delay(int64_t wrong_pins)
{
    enum { DOUBLINGS = 10 }; /* from 2 seconds to 17 minutes */
    return wrong_pins <= 0 ? 0 : (millis)1000 << (wrong_pins < DOUBLINGS ? wrong_pins : DOUBLINGS);
}

static void judge(struct service *service, millis now)
{
    struct keypad *keypad = service->state;
    bool is_right = text_equal(keypad->typed, service->settings->service.pin);
    *keypad = (struct keypad){0};
    service->wrong_pins = is_right ? 0 : money_add(service->wrong_pins, 1);
    service->locked_until = now + pin_delay(service->wrong_pins);
    struct change change = {0};
    change_set_number(&change, "service.wrong_pins", service->wrong_pins);
    service_submit(service, &change);
    if (!is_right) {
        log_warning("service menu: a wrong PIN was entered");
        return;
    }
    /* Touch may have been calibrated just to reach the keys. */
    service_keep(service);
    if (!service->turn_asker) {
        service_open(service, &home_page, now);
        return;
    }
    service_end_turn(service, service->turn_asker);
    router_pop(service->parts.router, now);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    struct keypad *keypad = service->state;
    size_t length = strlen(keypad->typed);
    if (control->action == ACTION_BACK)
        return false;
    if (control->value && length < PIN_LONGEST)
        keypad->typed[length] = (char)control->value;
    else if (length > 0 && text_equal(control->id, "erase"))
        keypad->typed[length - 1] = '\0';
    else if (length > 0 && text_equal(control->id, "enter"))
        judge(service, now);
    return true;
}

static struct pace tick(struct service *service, millis now)
{
    millis left = service->locked_until - now;
    return left > 0 ? (struct pace){false, now + (left - 1) % 1000 + 1} : PACE_STILL;
}

static void draw_entry(const struct service *service, struct scene *scene, struct rect rect,
                       int32_t wait)
{
    ui_panel(scene, rect, &cabinet_theme);
    if (wait > 0) {
        char text[TEXT_SIZE];
        TEXT_FORMAT(text, tr("Wrong PIN. Try again in %d:%02d"), wait / 60, wait % 60);
        scene_text(scene, rect_inset(rect, ui_gap(scene), 0),
                   page_text(scene, BAD_INK, ALIGN_CENTER), text);
        return;
    }
    int32_t typed = (int32_t)strlen(((const struct keypad *)service->state)->typed);
    int32_t places = max32(typed, PIN_SHORTEST), pitch = min32(rect.w / 9, scene_units(scene, 8));
    struct rect row = rect_centered(rect, places * pitch, scaled(pitch, 0.65));
    for (int32_t i = 0; i < places; i++)
        ui_icon(scene, layout_fit(layout_column(row, places, 0, i), 1),
                i < typed ? ICON_DISC : ICON_RING,
                i < typed ? cabinet_theme.accent : cabinet_theme.edge);
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area =
        page_frame(service, scene,
                   service->turn_asker ? tr("Staff: the PIN lets the next visitor spin.")
                                       : page_rescue_hint(service));
    int32_t gap = ui_gap(scene), wait = seconds_until(service->locked_until, scene->context.now);
    struct rect entry, cancel;
    if (scene_is_portrait(scene)) {
        entry = cut_top(&area, scene_units(scene, 15), gap);
        cancel = cut_bottom(&area, scene_units(scene, 12), gap);
    } else {
        cancel = cut_left(&area, scaled(area.w, 0.4), 2 * gap);
        entry = cut_top(&cancel, scene_units(scene, 15), gap);
    }
    draw_entry(service, scene, entry, wait);
    if (wait > 0)
        scene_page(scene, "locked");

    static const char keys[] = "123456789<0>";
    for (int32_t i = 0; keys[i]; i++) {
        struct control key = {.id = {'k', 'e', 'y', '-', keys[i]},
                              .label = (const char[]){keys[i], '\0'},
                              .value = keys[i],
                              .primary = keys[i] == '5'};
        if (keys[i] == '<')
            key = (struct control){.id = "erase", .label = tr("ERASE")};
        if (keys[i] == '>')
            key = (struct control){.id = "enter", .label = tr("OK")};
        key.rect = page_cell(scene, area, (struct size){3, 4}, i);
        key.disabled = wait > 0;
        page_tile(scene, key, NULL);
    }
    page_buttons(scene, &cancel, &CONTROL_CANCEL, 1);
}

static void dump(const struct service *service, struct json_object *game)
{
    const struct keypad *keypad = service->state;
    json_object_object_add(game, "digits", json_object_new_int((int32_t)strlen(keypad->typed)));
}

const struct page pin_page = {.name = "pin",
                              .title = TR_LATER("SERVICE PIN"),
                              .state_size = sizeof(struct keypad),
                              .activate = activate,
                              .tick = tick,
                              .view = view,
                              .dump = dump};
