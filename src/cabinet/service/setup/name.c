/* What exports and status call this cabinet. */
#include "setup.h"

#include <string.h>

enum { LONGEST_NAME = 24 };

static void enter(struct service *service, millis now)
{
    (void)now;
    text_copy(service->state, TITLE_SIZE, service->settings->cabinet.name);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    char *typed = service->state;
    if (control->action == ACTION_BACK)
        return false;
    size_t length = strlen(typed);
    if (control->value && (length >= LONGEST_NAME || (control->value == ' ' && length == 0)))
        return true;
    if (!keys_type(typed, TITLE_SIZE, control))
        return true;
    while (length > 0 && typed[length - 1] == ' ')
        typed[--length] = '\0';
    setup_change(service, "cabinet", "name", *typed ? typed : "auto");
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area =
        page_frame(service, scene, tr("It tells this cabinet's exports from another's."));
    const struct control buttons[] = {CONTROL_CANCEL,
                                      {.id = "enter", .label = tr("SAVE"), .primary = true}};
    page_buttons(scene, &area, buttons, COUNT_OF(buttons));
    struct rect entry = cut_top(&area, scene_units(scene, 8), ui_gap(scene));
    ui_round_fill(scene, entry, scene_units(scene, 2), cabinet_theme.panel);
    char text[TITLE_SIZE + 1];
    TEXT_FORMAT(text, "%s_", (const char *)service->state);
    entry = rect_inset(entry, ui_gap(scene), 0);
    struct text_style style = ui_body(scene_units(scene, 4), cabinet_theme.ink, ALIGN_CENTER);
    scene_text(scene, entry, style, text_shortened(scene, entry, style, text).text);
    area.h = min32(area.h, scene_units(scene, 100));
    page_keys(scene, area, "ABCDEFGHIJKLMNOPQRSTUVWXYZ-. <1234567890",
              scene_is_portrait(scene) ? 7 : 10, false);
}

const struct page name_page = {.name = "name",
                               .title = TR_LATER("NAME"),
                               .state_size = TITLE_SIZE,
                               SETUP_PAGE,
                               .enter = enter,
                               .activate = activate,
                               .adopted = setup_go_on,
                               .view = view};
