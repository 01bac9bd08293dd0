/* What a new cabinet is for. Each game says which of its settings suit that. */
#include "setup.h"

#include <kioskade/games/catalogue.h>

static const struct {
    const char *id, *title, *note;
} purposes[PURPOSE_COUNT] = {
    [PURPOSE_ARCADE] = {"arcade", TR_LATER("ARCADE"), TR_LATER("Every game, free to play")},
    [PURPOSE_COINS] = {"coins", TR_LATER("COIN CABINET"), TR_LATER("A coin buys a game")},
    [PURPOSE_PRIZES] = {"prizes", TR_LATER("PRIZE STAND"),
                        TR_LATER("One spin each, for real prizes")},
    [PURPOSE_CLASSROOM] = {"classroom", TR_LATER("CLASSROOM"), TR_LATER("Arithmetic lessons only")},
};

static const struct preset cabinet_presets[] = {
    {PURPOSE_COINS, "cabinet", "play", "coin"},
    {PURPOSE_CLASSROOM, "attract", "after", "600"},
    {PURPOSE_CLASSROOM, "attract", "reset_games", "yes"},
    {PURPOSE_CLASSROOM, "service", "button_asks_pin", "yes"},
    {0}};

/* The cabinet's, and then each game's. NULL past the last. */
static const struct preset *preset_table(size_t index)
{
    static const struct preset none[] = {{0}};
    const struct game_type *type = index ? catalogue_type(index - 1) : NULL;
    if (!type)
        return index ? NULL : cabinet_presets;
    return type->presets ? type->presets : none;
}

bool setup_draft_purpose(struct service *service, struct settings *settings, enum purpose purpose)
{
    const struct preset *preset = NULL;
    for (size_t i = 0; (preset = preset_table(i)); i++)
        for (; preset->section; preset++)
            if (preset->purpose == purpose &&
                !service_draft(service, settings, preset->section, preset->key, preset->value))
                return false;
    return true;
}

/* The operator may have come back from another answer. */
static void draft_no_purpose(struct service *service, struct settings *settings)
{
    const struct preset *preset = NULL;
    for (size_t i = 0; (preset = preset_table(i)); i++)
        for (; preset->section; preset++)
            service_draft(
                service, settings, preset->section, preset->key,
                schema_find(settings->schema, preset->section, preset->key)->default_text);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    if (control->action == ACTION_BACK)
        return false;
    struct settings settings = *service->settings;
    draft_no_purpose(service, &settings);
    if (setup_draft_purpose(service, &settings, (enum purpose)control->value))
        service_propose(service, &settings);
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area =
        page_frame(service, scene, tr("The service menu can change all of it later."));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    struct size grid = scene_is_portrait(scene) ? (struct size){1, 4} : (struct size){2, 2};
    area = rect_centered(area, area.w, min32(area.h, scene_units(scene, 26) * grid.h));
    for (int32_t i = 0; i < PURPOSE_COUNT; i++) {
        struct control tile = {.label = tr(purposes[i].title),
                               .rect = page_cell(scene, area, grid, i),
                               .value = i,
                               .opens_focused = i == 0};
        TEXT_COPY(tile.id, purposes[i].id);
        struct rect face =
            rect_inset(ui_blank_button(scene, &cabinet_theme, tile), ui_gap(scene), ui_gap(scene));
        scene_text(scene, cut_top(&face, face.h / 2, 0),
                   ui_heading(&cabinet_theme, scene_units(scene, 4.4), cabinet_theme.ink),
                   tile.label);
        scene_text(scene, face, page_text(scene, cabinet_theme.accent, ALIGN_CENTER),
                   tr(purposes[i].note));
    }
}

const struct page purpose_page = {.name = "purpose",
                                  .title = TR_LATER("WHAT IS IT FOR?"),
                                  SETUP_PAGE,
                                  .activate = activate,
                                  .adopted = setup_go_on,
                                  .view = view};
