/* What the pages look like in common. */
#include "page.h"

const char *action_title(enum action action)
{
    return tr(action_info(action)->title);
}

struct text_style page_text(const struct scene *scene, color tint, enum text_align align)
{
    return ui_body(scene_units(scene, 3), tint, align);
}

struct rect page_frame(const struct service *service, struct scene *scene, const char *hint)
{
    const struct theme *theme = &cabinet_theme;
    ui_backdrop(scene, theme);
    if (service->step)
        scene_fill(scene,
                   (struct rect){0, 0,
                                 scene->context.size.w * (int32_t)service->step / FIRST_BOOT_STEPS,
                                 scene_units(scene, 1)},
                   theme->accent);
    struct rect area = ui_content(scene);
    area = rect_centered(area, min32(area.w, scene_units(scene, 150)), area.h);
    scene_text(scene, cut_top(&area, scene_units(scene, 8), scene_units(scene, 1)),
               ui_heading(theme, scene_units(scene, 4.8), theme->accent), tr(service->title));
    if (!hint)
        return area;

    bool has_notice = service->notice[0] != '\0';
    struct rect line = cut_top(&area, scene_units(scene, scene_is_portrait(scene) ? 15 : 10),
                               scene_units(scene, 2));
    if (has_notice)
        ui_round_fill(scene, line, scene_units(scene, 2), color_fade(theme->accent, 0.16));
    scene_text(scene, rect_inset(line, ui_gap(scene), 0),
               page_text(scene, has_notice ? theme->accent : theme->faint_ink, ALIGN_CENTER),
               has_notice ? service->notice : hint);
    return area;
}

const char *page_rescue_hint(const struct service *service)
{
    return service->has_unbound_board ? tr("Press your button to move on, and hold it to choose.")
                                      : tr("Touch off target? Hold a finger down for 3 seconds.");
}

void page_tile(struct scene *scene, struct control control, const char *note)
{
    control.opens_focused = control.primary;
    control.primary = false;
    ui_button(scene, &cabinet_theme, control, note);
}

void page_buttons(struct scene *scene, struct rect *area, const struct control *controls,
                  size_t count)
{
    struct rect row = cut_bottom(area, scene_units(scene, 12), ui_gap(scene));
    row = rect_centered(row, min32(row.w, scene_units(scene, 52) * (int32_t)count), row.h);
    ui_button_row(scene, &cabinet_theme, row, controls, count);
}

struct size page_action_grid(const struct scene *scene)
{
    int32_t count = ACTION_COUNT - 1, rows = scene_is_portrait(scene) ? 7 : 4;
    int32_t columns = (count + rows - 1) / rows;
    return (struct size){columns, (count + columns - 1) / columns};
}

struct rect page_cell(const struct scene *scene, struct rect area, struct size grid, int32_t index)
{
    return layout_cell(area, grid, ui_gap(scene), index);
}

void page_bar(struct scene *scene, struct rect rect, double filled)
{
    ui_round_fill(scene, rect, rect.h / 2, cabinet_theme.edge);
    struct rect clip =
        scene_clip(scene, (struct rect){rect.x, rect.y, scaled(rect.w, filled), rect.h});
    ui_round_fill(scene, rect, rect.h / 2, cabinet_theme.accent);
    scene_unclip(scene, clip);
}

struct tiles page_tiles(struct scene *scene, struct rect area, size_t count, size_t first)
{
    struct size least = {scene_units(scene, 58), scene_units(scene, 13)};
    return ui_tiles(scene, &cabinet_theme, area, least, count, first);
}
