/* Typing, with no keyboard. */
#include "page.h"

#include <string.h>

void page_keys(struct scene *scene, struct rect area, const char *keys, int32_t columns,
               bool disabled)
{
    int32_t count = (int32_t)strlen(keys);
    struct size grid = {columns, (count + columns - 1) / columns};
    struct placement placement = scene_unmirror(scene, area);
    for (int32_t i = 0; i < count; i++) {
        struct control key = {.id = {'k', 'e', 'y', '-', keys[i]},
                              .label = (const char[]){keys[i], '\0'},
                              .value = keys[i],
                              .primary = keys[i] == '5'};
        if (keys[i] == ' ')
            key = (struct control){.id = "space", .label = "_", .value = ' '};
        if (keys[i] == '<')
            key = (struct control){.id = "erase", .label = tr("ERASE")};
        if (keys[i] == '>')
            key = (struct control){.id = "enter", .label = tr("OK")};
        key.rect = page_cell(scene, area, grid, i);
        key.disabled = disabled;
        key.is_in_grid = true;
        if (keys[i] == '<' && columns > 3)
            ui_icon_button(scene, &cabinet_theme, key, ICON_RUB_OUT);
        else
            page_tile(scene, key, NULL);
    }
    scene_restore(scene, placement);
}

bool keys_type(char *text, size_t size, const struct control *control)
{
    size_t length = strlen(text);
    if (control->value)
        text_append(text, size, "%c", (char)control->value);
    else if (length > 0 && text_equal(control->id, "erase"))
        text_drop_last(text);
    return text_equal(control->id, "enter");
}

static void draw_entry(struct scene *scene, struct rect rect, int32_t typed, const char *warning)
{
    ui_panel(scene, rect, &cabinet_theme);
    if (warning) {
        scene_text(scene, rect_inset(rect, ui_gap(scene), 0),
                   page_text(scene, BAD_INK, ALIGN_CENTER), warning);
        return;
    }
    int32_t places = max32(typed, PIN_SHORTEST), pitch = min32(rect.w / 9, scene_units(scene, 8));
    struct rect row = rect_centered(rect, places * pitch, scaled(pitch, 0.65));
    struct placement placement = scene_unmirror(scene, row);
    for (int32_t i = 0; i < places; i++)
        ui_icon(scene, layout_fit(layout_column(row, places, 0, i), 1),
                i < typed ? ICON_DISC : ICON_RING,
                i < typed ? cabinet_theme.accent : cabinet_theme.edge);
    scene_restore(scene, placement);
}

void page_keypad(struct scene *scene, struct rect area, const char *typed, const char *warning,
                 const struct control *buttons, size_t count)
{
    int32_t gap = ui_gap(scene);
    struct rect entry, rest;
    if (scene_is_portrait(scene)) {
        entry = cut_top(&area, scene_units(scene, 15), gap);
        rest = cut_bottom(&area, scene_units(scene, 12), gap);
    } else {
        rest = cut_left(&area, scaled(area.w, 0.4), 2 * gap);
        entry = cut_top(&rest, scene_units(scene, 15), gap);
    }
    draw_entry(scene, entry, (int32_t)strlen(typed), warning);
    if (warning)
        scene_page(scene, "locked");
    page_keys(scene, area, "123456789<0>", 3, warning);
    if (scene_is_portrait(scene))
        page_buttons(scene, &rest, buttons, count);
    for (size_t i = 0; !scene_is_portrait(scene) && i < count; i++)
        page_buttons(scene, &rest, &buttons[i], 1);
}
