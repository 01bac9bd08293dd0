#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

static const struct theme *const theme = &crosssum_theme;

static void draw_buttons(const struct crosssum_snapshot *shown, struct scene *scene,
                         struct rect row)
{
    bool hands_over = shown->roll.listed > 0 && !shown->game.is_duel;
    struct control controls[3];
    int32_t count = 0;
    if (!hands_over)
        controls[count++] = (struct control){.label = tr("Done"), .action = ACTION_BACK};
    if (shown->syllabus->count > 0 && !shown->syllabus->is_set)
        controls[count++] = (struct control){.id = "lessons", .label = tr("Lessons")};
    controls[count++] =
        (struct control){.id = "again",
                         .label = tr("Play again"),
                         .disabled = !(shown->game.is_duel ? shown->can_duel : shown->can_start),
                         .spends_credit = *shown->price.text};
    if (hands_over)
        controls[count++] = (struct control){.id = "next-pupil", .label = tr("Next pupil")};
    controls[count - 1].action = ACTION_START;
    controls[count - 1].primary = true;
    for (int32_t i = 0; i < count; i++) {
        controls[i].rect = layout_column(row, count, ui_gap(scene), i);
        controls[i].guarded = true;
        ui_button(scene, theme, controls[i],
                  !controls[i].spends_credit ? NULL
                  : shown->game.is_duel      ? tr("2 CREDITS")
                                             : shown->price.text);
    }
}

static void draw_result(const struct crosssum_snapshot *shown, struct scene *scene,
                        struct rect area)
{
    const struct round *round = &shown->game.round;
    int32_t height = area.h;
    char text[TEXT_SIZE];
    TEXT_FORMAT(text, "%s%s%s", shown->pupil ? shown->pupil->shown : "",
                shown->pupil && shown->lesson ? "\n" : "",
                shown->lesson ? lesson_title(shown->lesson) : "");
    struct rect head = cut_top(&area, *text ? scaled(height, 0.3) : 0, 0);
    struct text_style style = ui_heading(theme, scene_units(scene, 5), theme->ink);
    if (*text)
        scene_text(scene, head, style, text_shortened(scene, head, style, text).text);
    /* The stars come one by one. */
    millis elapsed = scene->context.now - shown->phase_at;
    if (round->done == round->length)
        crosssum_draw_stars(
            scene, cut_bottom(&area, scaled(height, 0.26), 0),
            min32(round_stars(round), (int32_t)(progress(elapsed, 1200) * MOST_STARS)));
    TEXT_FORMAT(text, tr("%d of %d"), (int)round->right, (int)round->done);
    scene_text(scene, area, ui_heading(theme, scene_units(scene, 16), theme->accent), text);
}

static void draw_advice(const struct round *round, struct scene *scene, struct rect area)
{
    ui_panel(scene, area, theme);
    area = rect_inset(area, ui_gap(scene), ui_gap(scene));
    if (round->missed_count == 0) {
        scene_text(scene, area, ui_heading(theme, scene_units(scene, 7), theme->ink),
                   round->right == round->done ? tr("Every one right!") : tr("Keep going!"));
        return;
    }
    area = rect_centered(area, area.w, area.h * (round->missed_count + 1) / (MISSED_KEPT + 1));
    scene_text(scene, layout_row(area, round->missed_count + 1, 0, 0),
               ui_heading(theme, scene_units(scene, 4.4), theme->faint_ink), tr("Work on"));
    for (int32_t i = 0; i < round->missed_count; i++) {
        struct math math = math_of_fact(round->missed[i]);
        crosssum_draw_math(scene, layout_row(area, round->missed_count + 1, 0, i + 1),
                           scene_units(scene, 8), theme->ink, ALIGN_CENTER, &math);
    }
}

static void draw_winner(const struct round *round, struct scene *scene, struct rect area)
{
    int32_t first = round->wins[SEAT_FIRST], second = round->wins[SEAT_SECOND];
    char text[TEXT_SIZE];
    TEXT_FORMAT(text, tr("Player %d wins"), first > second ? 1 : 2);
    area = rect_centered(area, area.w, min32(area.h, scene_units(scene, 70)));
    scene_text(scene, cut_top(&area, scaled(area.h, 0.42), 0),
               ui_heading(theme, scene_units(scene, 12), theme->ink),
               first == second ? tr("A draw") : text);
    TEXT_FORMAT(text, tr("%d to %d"), (int)first, (int)second);
    scene_text(scene, area, ui_heading(theme, scene_units(scene, 22), theme->accent), text);
}

void crosssum_view_summary(const struct crosssum_snapshot *shown, struct scene *scene)
{
    const struct round *round = &shown->game.round;
    scene_page(scene, "summary");
    ui_backdrop(scene, theme);
    millis elapsed = scene->context.now - shown->phase_at;
    bool is_triumph = shown->game.is_duel ? round->wins[SEAT_FIRST] != round->wins[SEAT_SECOND]
                                          : round_stars(round) == MOST_STARS;
    struct rect area = ui_content(scene);
    int32_t gap = ui_gap(scene);
    draw_buttons(shown, scene, cut_bottom(&area, scene_units(scene, 16), gap));
    if (shown->game.is_duel) {
        draw_winner(round, scene, area);
    } else {
        draw_advice(round, scene,
                    scene_is_portrait(scene) ? cut_bottom(&area, scaled(area.h, 0.46), 2 * gap)
                                             : cut_right(&area, scaled(area.w, 0.44), 2 * gap));
        draw_result(shown, scene, rect_inset(area, 0, area.h / 16));
    }
    if (is_triumph && elapsed < SUMMARY_LIVELY_MS)
        ui_confetti(scene, ui_content(scene), 90, elapsed, SUMMARY_LIVELY_MS);
}
