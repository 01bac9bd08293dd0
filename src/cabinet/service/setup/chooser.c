/* A page on which one of several values is chosen. */
#include "setup.h"

const char *choice_label(const struct choice *choice)
{
    return choice->is_ours ? tr(choice->label) : choice->label;
}

void chooser_mark(struct chooser *chooser, const char *value)
{
    const struct choice *choice = choices_find(&chooser->choices, value);
    TEXT_COPY(chooser->current, choice ? choice->value : "");
    chooser->first = choice ? (size_t)(choice - chooser->choices.all) : 0;
}

void chooser_begin(struct service *service, const struct setting *setting, const char *hint)
{
    struct chooser *chooser = service->state;
    char value[SETTING_VALUE_SIZE];
    settings_get(service->settings, setting, value);
    chooser->setting = setting;
    chooser->hint = hint;
    chooser_mark(chooser, value);
}

const struct choice *chooser_take(struct chooser *chooser, const struct control *control)
{
    if (tiles_are_turned_by(control))
        chooser->first = (size_t)control->value;
    return text_starts_with(control->id, "choice-") ? &chooser->choices.all[control->value] : NULL;
}

bool chooser_activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    struct chooser *chooser = service->state;
    const struct choice *choice = chooser_take(chooser, control);
    if (choice)
        setup_change(service, chooser->setting->section, chooser->setting->key, choice->value);
    return control->action != ACTION_BACK;
}

static struct tiles lay_out(struct scene *scene, struct rect area, size_t count, size_t first)
{
    if (count > 4) {
        struct size least = {scene_units(scene, 28), scene_units(scene, 10.5)};
        struct tiles tiles = ui_tiles(scene, &cabinet_theme, area, least, count, first);
        tiles.grid.h = min32(tiles.grid.h, ((int32_t)count + tiles.grid.w - 1) / tiles.grid.w);
        tiles.area = rect_centered(tiles.area, area.w,
                                   min32(tiles.area.h, scene_units(scene, 22) * tiles.grid.h));
        return tiles;
    }
    int32_t rows = (int32_t)count;
    area = rect_centered(area, min32(area.w, scene_units(scene, 90)),
                         min32(area.h, scene_units(scene, 20) * rows));
    return (struct tiles){area, {1, rows}, 0, count};
}

void chooser_draw(const struct chooser *chooser, struct scene *scene, struct rect area)
{
    struct tiles tiles = lay_out(scene, area, chooser->choices.count, chooser->first);
    for (size_t i = tiles.first; i < tiles.end; i++) {
        const struct choice *choice = &chooser->choices.all[i];
        struct control tile = {.label = choice_label(choice),
                               .rect = tiles_cell(scene, &tiles, i),
                               .value = (int32_t)i,
                               .opens_focused = i == chooser->first};
        TEXT_FORMAT(tile.id, "choice-%s", choice->value);
        ui_option(scene, &cabinet_theme, tile, text_equal(choice->value, chooser->current));
    }
}

void chooser_view(const struct service *service, struct scene *scene)
{
    const struct chooser *chooser = service->state;
    struct rect area = page_frame(service, scene, tr(chooser->hint));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    chooser_draw(chooser, scene, area);
}

static void enter_dial(struct service *service, millis now)
{
    (void)now;
    const struct offered_dial *dial = service->parts.desk->offers->dials[service->dial];
    ((struct chooser *)service->state)->choices = dial->choices;
    service->title = dial->title;
    chooser_begin(service, dial->setting, dial->hint);
}

const struct page dial_page = {.name = "dial",
                               CHOOSER_PAGE,
                               .enter = enter_dial,
                               .activate = chooser_activate,
                               .view = chooser_view};
