/* A player's preferences, put into force. The service menu is the operator's, and has none. */
#include "cabinet_private.h"

#include <kioskade/base/text.h>

void cabinet_rest_scan(struct cabinet *cabinet, millis now)
{
    enum { REST_MS = 5000 };
    cabinet->scan_rests_until = now + REST_MS;
    cabinet->router.scan.step = 0;
}

void cabinet_speak(const struct cabinet *cabinet, const char *code)
{
    language_choose(code, &cabinet->host.settings->cabinet.notation);
    typecase_set_language(code, language_is_right_to_left());
}

static bool has_controls(const struct cabinet *cabinet)
{
    const struct screen_type *top = router_top(&cabinet->router).type;
    return top != &attract_screen && top != &out_of_order_screen && !cabinet_is_closed(cabinet);
}

static bool set_scan(struct cabinet *cabinet, millis now)
{
    struct router *router = &cabinet->router;
    millis step = cabinet->access.scans ? cabinet->access.scan_step : 0;
    /* A press that counts on its release must find the focus where it was. */
    if (cabinet->held_select.down)
        router->scan.moves_at = now + step;
    if (step == router->scan.step)
        return false;
    router->scan.step = step;
    router->context.show_focus = router->context.show_focus || step > 0;
    scan_restart(&router->scan, now);
    return true;
}

bool cabinet_dress(struct cabinet *cabinet, millis now)
{
    const struct options *options = &cabinet->options;
    struct scene_context *context = &cabinet->router.context;
    bool is_for_player = !service_faces_operator(cabinet->service);
    struct access *access = &cabinet->access;
    *access = options->chosen.access;
    if (!is_for_player)
        access->double_press = 0;
    is_for_player = is_for_player && has_controls(cabinet);
    access->is_low = access->is_low && is_for_player && screen_can_be_lowered(cabinet->size);
    access->scans = access->scans && is_for_player && now >= cabinet->scan_rests_until &&
                    rect_is_empty(cabinet->router.scene.second_seat);

    int32_t headroom = access->is_low ? cabinet->size.h - cabinet->size.h / 2 : 0;
    bool is_stale = headroom != context->headroom || access->is_calm != context->is_calm;
    context->headroom = headroom;
    context->size = (struct size){cabinet->size.w, cabinet->size.h - headroom};
    context->is_calm = access->is_calm;
    is_stale = set_scan(cabinet, now) || is_stale;
    const char *language = service_faces_operator(cabinet->service) ? options->offer.usual.language
                                                                    : options->chosen.language;
    if (text_equal(language, language_chosen()))
        return is_stale;
    cabinet_speak(cabinet, language);
    return true;
}
