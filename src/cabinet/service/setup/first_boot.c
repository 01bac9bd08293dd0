/* A new cabinet's questions, and the two pages that only they have. */
#include "setup.h"

#include <kioskade/base/log.h>

bool first_boot_is_due(const struct service *service)
{
    return service->parts.desk->is_new && !store_promised_text(service->parts.store, SET_UP_KEY);
}

static bool activate_upright(struct service *service, const struct control *control, millis now)
{
    if (control->action == ACTION_BACK)
        return false;
    if (text_equal(control->id, "turn")) {
        service_turn_picture(service);
    } else {
        service_keep(service);
        setup_go_on(service, now);
    }
    return true;
}

static void paint_arrow(const struct canvas *canvas, const struct art *art)
{
    (void)art;
    static const double corners[][2] = {{0.5, 0},  {0.95, 0.5}, {0.68, 0.5}, {0.68, 1},
                                        {0.32, 1}, {0.32, 0.5}, {0.05, 0.5}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        cairo_line_to(canvas->cr, corners[i][0] * canvas->w, corners[i][1] * canvas->h);
    cairo_fill(canvas->cr);
}

static void view_upright(const struct service *service, struct scene *scene)
{
    struct rect area =
        page_frame(service, scene, tr("Turn the picture until the arrow points up."));
    const struct control buttons[] = {CONTROL_BACK,
                                      {.id = "turn", .label = tr("TURN")},
                                      {.id = "keep", .label = tr("OK"), .primary = true}};
    page_buttons(scene, &area, buttons, COUNT_OF(buttons));
    scene_art(scene, layout_fit(rect_inset(area, area.w / 5, scene_units(scene, 4)), 0.8),
              (struct art){paint_arrow, .is_mask = true}, cabinet_theme.accent);
}

static const struct page upright_page = {.name = "upright",
                                         .title = TR_LATER("WHICH WAY IS UP?"),
                                         .activate = activate_upright,
                                         .view = view_upright};

static bool activate_ready(struct service *service, const struct control *control, millis now)
{
    (void)now;
    if (control->action == ACTION_BACK)
        return false;
    struct change change = {0};
    change_set_text(&change, SET_UP_KEY, "on screen");
    service_submit(service, &change);
    log_info("the cabinet has been set up");
    return true;
}

static void view_ready(const struct service *service, struct scene *scene)
{
    struct rect area = page_frame(service, scene, tr("Remember your PIN."));
    const struct control buttons[] = {CONTROL_BACK,
                                      {.id = "finish", .label = tr("START"), .primary = true}};
    page_buttons(scene, &area, buttons, COUNT_OF(buttons));
    area = rect_centered(area, min32(area.w, scene_units(scene, 120)),
                         min32(area.h, scene_units(scene, 80)));
    ui_panel(scene, area, &cabinet_theme);
    area = rect_inset(area, scene_units(scene, 4), scene_units(scene, 3));
    ui_icon(scene, layout_fit(cut_top(&area, area.h / 4, 0), 1), ICON_TICK, GOOD_INK);
    if (service_find_stand(service, 0) >= 0)
        scene_text(
            scene, cut_bottom(&area, area.h / 2, 0),
            page_text(scene, cabinet_theme.accent, ALIGN_CENTER),
            tr("The prizes are examples. To give your own, see README.txt on the KIOSKADE drive."));
    scene_text(scene, area, ui_body(scene_units(scene, 3.6), cabinet_theme.ink, ALIGN_CENTER),
               tr("To open the service menu, hold a finger on an empty spot, or hold Select, for 5 "
                  "seconds."));
}

static const struct page ready_page = {.name = "ready",
                                       .title = TR_LATER("READY TO PLAY"),
                                       .activate = activate_ready,
                                       .view = view_ready};

const struct page *first_boot_page(const struct service *service)
{
    static const struct page *const steps[FIRST_BOOT_STEPS] = {
        &language_page, &upright_page, &purpose_page, &zone_page,
        &clock_page,    &new_pin_page, &ready_page};
    return steps[service->step - 1];
}
