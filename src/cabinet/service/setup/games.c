/* Which games and machines are on offer. */
#include "setup.h"

#include <kioskade/config/ini.h>

/* As the list spells it; NULL if it is not there. */
static const char *listed_as(const struct game_names *games, const char *name)
{
    for (size_t i = 0; i < games->count; i++)
        if (ini_names_equal(games->names[i], name))
            return games->names[i];
    return NULL;
}

static void toggle(struct service *service, const char *name)
{
    const struct game_names *games = &service->settings->cabinet.games;
    char list[SETTING_VALUE_SIZE + GAME_NAME_SIZE] = "";
    for (size_t i = 0; i < games->count; i++)
        if (!ini_names_equal(games->names[i], name))
            TEXT_APPEND(list, "%s%s", *list ? ", " : "", games->names[i]);
    if (!listed_as(games, name))
        TEXT_APPEND(list, "%s%s", *list ? ", " : "", name);
    if (*list)
        setup_change(service, "cabinet", "games", list);
    else
        TEXT_COPY(service->notice, tr("One game must stay. Choose another first."));
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    if (control->action == ACTION_BACK)
        return false;
    if (tiles_are_turned_by(control))
        *(size_t *)service->state = (size_t)control->value;
    else
        toggle(service, service->parts.desk->offers->games.all[control->value].value);
    return true;
}

static void adopted(struct service *service, millis now)
{
    (void)now;
    TEXT_COPY(service->notice, tr("Saved."));
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area =
        page_frame(service, scene, tr("One that is taken out keeps its balance and scores."));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    const struct choices *all = &service->parts.desk->offers->games;
    struct tiles tiles = page_tiles(scene, area, all->count, *(const size_t *)service->state);
    for (size_t i = tiles.first; i < tiles.end; i++) {
        const char *name = all->all[i].value;
        struct control tile = {.label = choice_label(&all->all[i]),
                               .rect = tiles_cell(scene, &tiles, i),
                               .value = (int32_t)i,
                               .opens_focused = i == tiles.first};
        TEXT_FORMAT(tile.id, "game-%s", name);
        name = listed_as(&service->settings->cabinet.games, name);
        if (!name)
            ui_entry(scene, &cabinet_theme, tile, tr("Not on offer"), cabinet_theme.faint_ink,
                     false);
        else if (shelf_named(service->parts.shelf, name))
            ui_entry(scene, &cabinet_theme, tile, tr("On offer"), GOOD_INK, true);
        else
            ui_entry(scene, &cabinet_theme, tile, tr("Left out: see Health"), BAD_INK, false);
    }
}

const struct page games_page = {.name = "games",
                                .title = TR_LATER("GAMES"),
                                .state_size = sizeof(size_t),
                                SETUP_PAGE,
                                .activate = activate,
                                .adopted = adopted,
                                .view = view};
