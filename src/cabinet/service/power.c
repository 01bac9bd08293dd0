/* Either choice stops the daemon as systemd always does, so all that is pending is saved first. */
#include "page.h"

static const struct choice_of_power {
    enum errand_kind kind;
    const char *id, *label, *question, *detail;
} choices[] = {
    {ERRAND_RESTART, "restart", TR_LATER("RESTART"), TR_LATER("Restart the cabinet?"),
     TR_LATER("Credits, balances and meters are kept.")},
    {ERRAND_SHUT_DOWN, "shut-down", TR_LATER("SHUT DOWN"), TR_LATER("Shut the cabinet down?"),
     TR_LATER("Everything is kept. To start it again, switch its power off and on.")},
};

struct asking {
    const struct choice_of_power *choice; /* NULL while both are shown */
    bool has_begun;
};

static struct pace tick(struct service *service, millis now)
{
    (void)now;
    if (((const struct asking *)service->state)->has_begun)
        TEXT_COPY(service->notice, errand_words(&service->parts.desk->errand));
    return PACE_STILL;
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    struct asking *asking = service->state;
    const struct choice_of_power *asked = asking->choice;
    if (!asked && control->action == ACTION_BACK)
        return false;
    asking->choice = asked ? NULL : &choices[control->value];
    asking->has_begun = asked && control->action != ACTION_BACK;
    if (asking->has_begun)
        service->parts.desk->ask(service->parts.desk, &(struct errand){.kind = asked->kind}, now);
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area = page_frame(service, scene, tr("Each one asks first."));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    struct size grid = scene_is_portrait(scene) ? (struct size){1, 2} : (struct size){2, 1};
    area = rect_centered(area, area.w, min32(area.h, scene_units(scene, 26) * grid.h));
    for (int32_t i = 0; i < (int32_t)COUNT_OF(choices); i++) {
        struct control control = {.label = tr(choices[i].label),
                                  .rect = page_cell(scene, area, grid, i),
                                  .value = i,
                                  .primary = i == 0};
        TEXT_COPY(control.id, choices[i].id);
        page_tile(scene, control, NULL);
    }
    const struct choice_of_power *asked = ((const struct asking *)service->state)->choice;
    if (asked)
        ui_question(scene, &cabinet_theme, tr(asked->question), tr(asked->detail), tr("CANCEL"),
                    (struct control){.id = "confirm", .label = tr(asked->label)});
}

const struct page power_page = {.name = "power",
                                .title = TR_LATER("POWER"),
                                .state_size = sizeof(struct asking),
                                .activate = activate,
                                .tick = tick,
                                .view = view};
