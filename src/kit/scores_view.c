#include <kioskade/base/text.h>
#include <kioskade/kit/scores.h>
#include <kioskade/ui/layout.h>

static void draw_row(struct scene *scene, const struct theme *theme, struct rect row,
                     const struct score_table *table, int32_t index, int32_t marked)
{
    const struct score *score = (size_t)index < table->count ? &table->rows[index] : NULL;
    bool has_stages = table->rows[0].stage > 0;
    int32_t cap = max32(6, min32(scaled(row.h, 0.48), row.w / (has_stages ? 22 : 17)));
    color ink = index + 1 == max32(marked, 1) ? theme->highlight : theme->ink;
    struct text_style strong = {font_for(theme->flat ? FONT_SERIF : FONT_BOLD), cap, ink,
                                ALIGN_RIGHT};
    struct text_style faint =
        ui_body(max32(6, scaled(cap, 0.75)), index + 1 == marked ? theme->ink : theme->faint_ink,
                ALIGN_RIGHT);
    row = rect_inset(row, cap * 2 / 3, 0);
    scene_text(scene, cut_left(&row, cap * 2 + 2, cap), faint, shown_count(index + 1).text);
    if (!score) {
        scene_fill(scene, rect_centered(row, row.w, scene_units(scene, 0.15)),
                   color_fade(theme->edge, 0.6));
        return;
    }
    if (row.w >= faint.cap * 10 + cap * 14)
        scene_text(scene, cut_right(&row, faint.cap * 10, 0), faint, score->date);
    if (score->stage && row.w >= faint.cap * 5 + cap * 10) {
        char stage[64];
        TEXT_FORMAT(stage,
                    row.w > cap * 17 ? tr("Stage %d")
                                     /* TRANSLATORS: "Stage %d", where there is little room. */
                                     : tr("St %d"),
                    (int)score->stage);
        scene_text(scene, cut_right(&row, faint.cap * (row.w > cap * 17 ? 8 : 5), 0), faint, stage);
    }
    struct text_style name = strong;
    name.align = ALIGN_LEFT;
    scene_text(scene, cut_left(&row, max32(30, cap * 4), 0), name, score->initials);
    scene_text(scene, row, strong, unit_shown(table->unit, score->points).text);
}

static void draw_invitation(struct scene *scene, const struct theme *theme, struct rect area)
{
    area = rect_centered(area, area.w, min32(scaled(area.h, 0.9), scene_units(scene, 44)));
    ui_icon(scene, layout_fit(cut_top(&area, scaled(area.h, 0.5), ui_gap(scene) / 2), 1), ICON_CUP,
            theme->highlight);
    scene_text(scene, area, ui_body(scene_units(scene, 3.8), theme->ink, ALIGN_CENTER),
               tr("No scores yet.\nBe the first!"));
}

void scores_view(struct scene *scene, const struct theme *theme, struct rect area,
                 const struct score_table *table, int32_t marked)
{
    if (table->count == 0) {
        draw_invitation(scene, theme, area);
        return;
    }
    int32_t columns = area.w * 2 > area.h * 4 ? 2 : 1;
    int32_t rows = SCORES_KEPT / columns;
    for (int32_t i = 0; i < SCORES_KEPT; i++) {
        struct rect row =
            layout_row(layout_column(area, columns, ui_gap(scene), i / rows), rows, 0, i % rows);
        if (i + 1 == marked)
            ui_round_fill(scene, row, scene_units(scene, 0.8), color_fade(theme->accent, 0.22));
        draw_row(scene, theme, row, table, i, marked);
    }
}

bool goal_is_beaten(const struct goal *goal)
{
    return goal->bar == BAR_NONE && goal->record > 0 && goal->score > goal->record &&
           goal->score > goal->least;
}

void goal_view(struct scene *scene, const struct theme *theme, struct rect strip,
               const struct goal *goal)
{
    bool is_beaten = goal_is_beaten(goal);
    char text[TEXT_SIZE];
    if (goal->bar != BAR_NONE)
        TEXT_COPY(text, goal->bar == BAR_CHEAT       ? tr("CHEAT: NO SCORE")
                        : goal->bar == BAR_MORE_TIME ? tr("MORE TIME")
                                                     : tr("PRACTICE"));
    else if (is_beaten)
        TEXT_COPY(text, tr("NEW RECORD!"));
    else if (goal->record == 0)
        TEXT_COPY(text, tr("SET A RECORD"));
    else
        TEXT_FORMAT(text, tr("TO BEAT %s"), unit_shown(goal->unit, goal->record).text);
    ui_round_fill(scene, strip, theme->flat ? scene_units(scene, 0.8) : strip.h / 2,
                  is_beaten ? theme->accent : theme->panel);
    scene_text(scene, rect_inset(strip, strip.h / 6, 0),
               (struct text_style){font_for(FONT_BOLD), max32(6, scene_units(scene, 2.3)),
                                   is_beaten ? theme->accent_ink : theme->faint_ink, ALIGN_CENTER},
               text);
}
