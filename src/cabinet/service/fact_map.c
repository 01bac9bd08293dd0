#include "fact_map.h"
#include "page.h"

/* Each has a mark too, for those who cannot tell the colours apart. */
static const struct look {
    color fill;
    enum icon mark;
    const char *title;
} looks[STANDING_COUNT] = {
    [STANDING_KNOWN] = {GOOD_INK, ICON_TICK, TR_LATER("Known")},
    [STANDING_SLOW] = {RGB(0xffd45e), ICON_EQUALS, TR_LATER("Slow")},
    [STANDING_WEAK] = {BAD_INK, ICON_CROSS, TR_LATER("Weak")},
};

static void draw_cell(struct scene *scene, struct rect cell, enum standing standing)
{
    int32_t line = max32(1, cell.w / 14);
    cell = (struct rect){cell.x, cell.y, cell.w - line, cell.h - line};
    scene_fill(scene, cell, standing ? looks[standing].fill : color_fade(WHITE, 0.08));
    if (standing)
        ui_icon(scene, layout_fit(cell, 1), looks[standing].mark, color_fade(BLACK, 0.6));
}

static void draw_table(struct scene *scene, struct rect area, const struct progress *progress,
                       char sign)
{
    struct size cell = {area.w / (MAP_SIDE + 1), area.h / (MAP_SIDE + 1)};
    struct text_style style = {font_for(FONT_BOLD), max32(scene_least_cap(scene), cell.h * 2 / 5),
                               cabinet_theme.faint_ink, ALIGN_CENTER};
    for (int32_t row = 0; row <= MAP_SIDE; row++) {
        for (int32_t column = 0; column <= MAP_SIDE; column++) {
            struct rect rect = {area.x + column * cell.w, area.y + row * cell.h, cell.w, cell.h};
            const struct fact_record *record =
                row && column ? progress_find(progress, fact_on_map(sign, row, column)) : NULL;
            if (row && column)
                draw_cell(scene, rect, record ? record->standing : STANDING_NEW);
            else
                scene_text(scene, rect_inset(rect, -2, -2), style,
                           row || column ? shown_count(row + column).text : shown_sign(sign));
        }
    }
}

static void draw_key(struct scene *scene, struct rect row)
{
    for (enum standing standing = STANDING_KNOWN; standing < STANDING_COUNT; standing++) {
        struct rect part = layout_column(row, STANDING_COUNT - 1, 0, (int32_t)standing - 1);
        int32_t side = scaled(row.h, 0.6);
        draw_cell(scene, rect_centered(cut_left(&part, side, side / 4), side, side), standing);
        scene_text(scene, part, page_text(scene, cabinet_theme.ink, ALIGN_LEFT),
                   tr(looks[standing].title));
    }
}

static void draw_advice(struct scene *scene, struct rect area, const struct progress *progress,
                        char sign)
{
    draw_key(scene, cut_top(&area, scene_units(scene, 7), 0));
    if (sign == '-' || sign == '/')
        scene_text(scene, cut_bottom(&area, scene_units(scene, 14), 0),
                   ui_body(max32(scene_least_cap(scene), scene_units(scene, 2.4)),
                           cabinet_theme.faint_ink, ALIGN_LEFT),
                   tr("Rows are the second number; columns, the answer."));
    const struct fact_record *weakest[6];
    int32_t line = scene_units(scene, 6.5), rows = clamp32(area.h / line - 1, 0, 3);
    size_t count = progress_weakest(progress, weakest, 2 * (size_t)rows);
    struct text_style style = page_text(scene, cabinet_theme.accent, ALIGN_LEFT);
    style.font = font_for(FONT_BOLD);
    scene_text(scene, cut_top(&area, line, 0), style, count ? tr("To work on") : "");
    for (size_t i = 0; i < count; i++) {
        style.tint = looks[weakest[i]->standing].fill;
        struct rect row = {area.x, area.y + (int32_t)i / 2 * line, area.w, line};
        scene_text(scene, layout_column(row, 2, 0, (int32_t)i % 2), style,
                   fact_shown(weakest[i]->fact).text);
    }
}

void fact_map_view(struct scene *scene, struct rect area, const struct progress *progress,
                   char sign)
{
    int32_t gap = ui_gap(scene);
    struct rect table =
        scene_is_portrait(scene)
            ? cut_top(&area, min32(area.w, area.h - scene_units(scene, 31)), gap / 2)
            : cut_left(&area, min32(scaled(area.h, 1.15), scaled(area.w, 0.54)), gap);
    struct placement placement = scene_unmirror(scene, table);
    draw_table(scene, table, progress, sign);
    scene_restore(scene, placement);
    draw_advice(scene, area, progress, sign);
}
