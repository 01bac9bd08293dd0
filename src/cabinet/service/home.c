#include "page.h"

#include <kioskade/base/paths.h>

#include <json.h>

static const struct page *const pages[] = {
    &prizes_page,    &pupils_page,  &setup_page,   &health_page, &meters_page, &plays_page,
    &scores_page,    &credit_page,  &sound_page,   &input_page,  &lamps_page,  &buttons_page,
    &calibrate_page, &picture_page, &sources_page, &resets_page, &stick_page,  &power_page,
};

static bool activate(struct service *service, const struct control *control, millis now)
{
    if (control->action == ACTION_BACK)
        return false;
    service_show(service, pages[control->value], NULL, now);
    return true;
}

static void draw_health(const struct service *service, struct scene *scene, struct rect rect)
{
    size_t count = 0;
    const char *warning = health_first_warning(service, &count);
    color ink = warning ? BAD_INK : GOOD_INK;
    ui_round_fill(scene, rect, scene_units(scene, 2), color_fade(ink, 0.14));
    rect = rect_inset(rect, ui_gap(scene), 0);
    ui_icon(scene, layout_fit(cut_left(&rect, scene_units(scene, 5), ui_gap(scene)), 1),
            warning ? ICON_WARNING : ICON_TICK, ink);
    char text[TEXT_SIZE];
    TEXT_COPY(text, tr("All is well."));
    if (warning)
        TEXT_FORMAT(text,
                    tr_count("%zu warning: see Health, under %s.",
                             "%zu warnings: see Health, under %s.", (int64_t)count),
                    count, warning);
    scene_text(scene, rect, page_text(scene, ink, ALIGN_LEFT), text);
}

static void draw_plate(const struct service *service, struct scene *scene, struct rect rect)
{
    char version[TEXT_SIZE];
    TEXT_FORMAT(version, tr("Version %s"), kioskade_version());
    struct text_style style = page_text(scene, cabinet_theme.faint_ink, ALIGN_RIGHT);
    style.cap = max32(scene_least_cap(scene), scene_units(scene, 2.4));
    rect = rect_inset(rect, ui_gap(scene), 0);
    scene_text(scene, cut_right(&rect, rect.w / 2, 0), style, version);
    style.align = ALIGN_LEFT;
    scene_text(scene, rect, style,
               text_shortened(scene, rect, style, settings_cabinet_name(service->settings)).text);
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area = page_frame(service, scene, page_rescue_hint(service));
    int32_t gap = scene_units(scene, 1.3); /* five rows must fit */
    draw_plate(service, scene, cut_bottom(&area, scene_units(scene, 4), scene_units(scene, 1)));
    draw_health(service, scene, cut_bottom(&area, scene_units(scene, 8), gap));
    int32_t offered[COUNT_OF(pages)], count = 0;
    for (int32_t i = 0; i < (int32_t)COUNT_OF(pages); i++)
        if (!pages[i]->is_offered || pages[i]->is_offered(service))
            offered[count++] = i;
    int32_t columns = scene_is_portrait(scene) ? 3 : 4;
    struct size grid = {columns, count / columns + 1};
    for (int32_t place = 0; place < count; place++) {
        int32_t i = offered[place];
        struct control tile = {.rect = layout_cell(area, grid, gap, place),
                               .value = i,
                               .primary = pages[i] == service->visited};
        TEXT_COPY(tile.id, pages[i]->name);
        tile.label = tr(pages[i]->title);
        page_tile(scene, tile, NULL);
    }
    page_tile(scene,
              (struct control){.label = tr("EXIT"),
                               .rect = layout_cell(area, grid, gap, count),
                               .action = ACTION_BACK},
              NULL);
}

static void preload(const struct service *service, struct scene *scene)
{
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        page_preload(service, pages[i], scene);
}

static void dump(const struct service *service, struct json_object *game)
{
    size_t count = 0;
    health_first_warning(service, &count);
    json_object_object_add(game, "warnings", json_object_new_int((int32_t)count));
}

const struct page home_page = {.name = "home",
                               .title = TR_LATER("SERVICE MENU"),
                               .outlasts_games = true,
                               .activate = activate,
                               .view = view,
                               .preload = preload,
                               .dump = dump};
