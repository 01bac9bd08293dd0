/* A PIN is typed twice, as a slip would shut the operator out. */
#include "setup.h"

#include <string.h>

struct typing {
    char first[PIN_LONGEST + 1], typed[PIN_LONGEST + 1];
};

static void finish_entry(struct service *service)
{
    struct typing *typing = service->state;
    struct typing given = *typing;
    *typing = (struct typing){0};
    if (*given.first && text_equal(given.first, given.typed))
        setup_change(service, "service", "pin", given.typed);
    else if (*given.first)
        TEXT_COPY(service->notice, tr("The two were not the same. Choose a PIN again."));
    else if (strlen(given.typed) < PIN_SHORTEST)
        TEXT_COPY(service->notice, tr("That is too short. A PIN has 4 to 8 digits."));
    else
        TEXT_COPY(typing->first, given.typed);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    struct typing *typing = service->state;
    if (control->action == ACTION_BACK)
        return false;
    if (text_equal(control->id, "no-pin"))
        setup_change(service, "service", "pin", "none");
    else if (keys_type(typing->typed, sizeof(typing->typed), control))
        finish_entry(service);
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    const struct typing *typing = service->state;
    const struct service_settings *settings = &service->settings->service;
    struct rect area =
        page_frame(service, scene,
                   *typing->first ? tr("Type the same PIN once more.")
                                  : tr("Choose 4 to 8 digits that open the service menu."));
    /* Only someone who came in without the PIN can do without it. */
    bool can_drop = *settings->pin && service->was_opened_by_button && !settings->button_asks_pin;
    const struct control buttons[] = {CONTROL_BACK, {.id = "no-pin", .label = tr("NO PIN")}};
    page_keypad(scene, area, typing->typed, NULL, buttons, 1 + can_drop);
}

const struct page new_pin_page = {.name = "new-pin",
                                  .title = TR_LATER("PIN"),
                                  .state_size = sizeof(struct typing),
                                  SETUP_PAGE,
                                  .activate = activate,
                                  .adopted = setup_go_on,
                                  .view = view};
