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
    if (control->action == ACTION_BACK)
        return false;
    if (keys_type(keypad->typed, sizeof(keypad->typed), control) && *keypad->typed)
        judge(service, now);
    return true;
}

static struct pace tick(struct service *service, millis now)
{
    millis left = service->locked_until - now;
    return left > 0 ? (struct pace){false, now + (left - 1) % 1000 + 1} : PACE_STILL;
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area =
        page_frame(service, scene,
                   service->turn_asker ? tr("Staff: the PIN lets the next visitor spin.")
                                       : page_rescue_hint(service));
    int32_t wait = seconds_until(service->locked_until, scene->context.now);
    char warning[TEXT_SIZE];
    TEXT_FORMAT(warning, tr("Wrong PIN. Try again in %d:%02d"), wait / 60, wait % 60);
    page_keypad(scene, area, ((const struct keypad *)service->state)->typed,
                wait > 0 ? warning : NULL, &CONTROL_CANCEL, 1);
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
