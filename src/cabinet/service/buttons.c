/* Chooses what to bind. */
#include "page.h"

static bool activate(struct service *service, const struct control *control, millis now)
{
    if (control->action == ACTION_BACK)
        return false;
    service->to_bind = (enum action)control->value;
    service_show(service, &bind_page, NULL, now);
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area =
        page_frame(service, scene, tr("Choose an action, then press its new button."));
    const struct control controls[] = {CONTROL_BACK,
                                       {.id = "all", .label = tr("ALL IN TURN"), .primary = true}};
    page_buttons(scene, &area, controls, COUNT_OF(controls));
    struct size grid = page_action_grid(scene);
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        struct control tile = {.rect = page_cell(scene, area, grid, (int32_t)action - 1),
                               .value = (int32_t)action};
        TEXT_FORMAT(tile.id, "bind-%s", action_name(action));
        tile.label = action_title(action);
        char note[TEXT_SIZE];
        TEXT_COPY(note, tr("NO BUTTON"));
        if (action_info(action)->stand_in)
            /* TRANSLATORS: it shares the button of another action, like "AS HINT". */
            TEXT_FORMAT(note, tr("AS %s"), action_title(action_info(action)->stand_in));
        page_tile(scene, tile, service->settings->buttons[action].count ? NULL : note);
    }
}

const struct page buttons_page = {
    .name = "buttons", .title = TR_LATER("BIND BUTTONS"), .activate = activate, .view = view};
