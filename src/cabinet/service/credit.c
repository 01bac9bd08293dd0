#include "page.h"

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    if (control->action == ACTION_BACK)
        return false;
    struct change change = {0};
    change_add(&change, "credits", 1);
    change_add(&change, "meter.cabinet.service_credits", 1);
    service_submit(service, &change);
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area = page_frame(service, scene,
                                  host_takes_coins(service->parts.host)
                                      ? tr("Service credits are metered apart from coins.")
                                      : tr("Play is free, so credits are not needed now."));
    const struct control controls[] = {CONTROL_BACK,
                                       {.id = "add", .label = tr("ADD ONE"), .primary = true}};
    page_buttons(scene, &area, controls, COUNT_OF(controls));
    ui_readout(scene, rect_centered(area, scene_units(scene, 70), scene_units(scene, 38)),
               &cabinet_theme, tr("CREDITS"),
               shown_count(ledger_number(service->ledger, "credits", 0)).text, cabinet_theme.ink);
}

const struct page credit_page = {
    .name = "credit", .title = TR_LATER("SERVICE CREDIT"), .activate = activate, .view = view};
