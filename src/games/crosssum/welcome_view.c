#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

static const struct theme *const theme = &crosssum_theme;

static const struct advice {
    const char *for_finger, *for_stick;
} advice[TUTORIAL_STEPS] = {
    {TR_LATER("Drag along a line that makes the number"),
     TR_LATER("Pick both ends of a line that makes the number")},
    {TR_LATER("Or tap its two ends, or each cell in turn"),
     TR_LATER("A line may run across or down")},
    {TR_LATER("Backwards counts too. Faster scores more"), NULL},
};

void crosssum_view_emblem(const struct crosssum_snapshot *shown, struct scene *scene,
                          struct rect rect)
{
    const struct tutorial_step *step = shown->tutorial.steps;
    crosssum_draw_grid(
        scene, crosssum_fit_grid(layout_fit(rect_inset(rect, rect.w / 24, rect.h / 24), 1.15), 3),
        &step->grid, &(struct grid_marks){.chosen = &step->run});
}

static void draw_finger(struct scene *scene, struct rect from, struct rect to, double along,
                        double opacity)
{
    int32_t side = scaled(from.h, 0.5);
    struct rect at =
        rect_offset(rect_centered(from, side, side), scaled(to.x - from.x, along) + side / 2,
                    scaled(to.y - from.y, along) + side / 2);
    ui_icon(scene, at, ICON_DISC, color_fade(WHITE, 0.55 * opacity));
    ui_icon(scene, at, ICON_RING, color_fade(WHITE, opacity));
}

/* A finger solves one target after another on a small grid. It comes to rest on a solved one. */
static void draw_tutorial(const struct crosssum_snapshot *shown, struct scene *scene,
                          struct rect area)
{
    millis elapsed = scene->context.now - shown->phase_at;
    bool has_ended = elapsed >= (millis)STEP_MS * STEPS_SHOWN;
    millis turn = has_ended ? 0 : elapsed / STEP_MS % TUTORIAL_STEPS;
    const struct tutorial_step *step = &shown->tutorial.steps[turn];
    const char *tip = scene->context.show_focus && advice[turn].for_stick ? advice[turn].for_stick
                                                                          : advice[turn].for_finger;
    if (!advice[turn].for_stick && shown->is_practice)
        tip = TR_LATER("Backwards counts too");
    millis t = has_ended ? STEP_MS : elapsed % STEP_MS;
    struct grid grid = step->grid;
    struct rational target = {0, 1};
    grid_evaluate(&grid, step->run, &target);

    ui_panel(scene, area, theme);
    area = rect_inset(area, ui_gap(scene), ui_gap(scene));
    scene_text(scene, cut_bottom(&area, max32(12, scaled(area.h, 0.2)), ui_gap(scene) / 2),
               ui_body(scene_units(scene, 3.1), theme->ink, ALIGN_CENTER), tr(tip));
    struct rect board =
        crosssum_fit_grid(layout_fit(cut_left(&area, scaled(area.w, 0.55), ui_gap(scene)), 1), 3);
    struct rect words = rect_centered(area, area.w, board.h);

    double along = progress(t - 1500, 1500);
    along = (1 - cos(along * TAU / 2)) / 2;
    if (scene->context.is_calm)
        along = round(along * 2) / 2;
    bool is_solved = t >= 3400;
    struct run so_far = {step->run.from, run_place(step->run, (int32_t)lround(along * 2))};
    crosssum_draw_grid(scene, board, &grid,
                       &(struct grid_marks){.chosen = t >= 1200 ? &so_far : NULL});
    struct placement placement = scene_unmirror(scene, board);
    draw_finger(scene, crosssum_cell(board, &grid, step->run.from),
                crosssum_cell(board, &grid, step->run.to), along,
                scene->context.is_calm ? t >= 1200 && !is_solved
                                       : progress(t - 700, 400) - progress(t - 3400, 400));
    scene_restore(scene, placement);

    scene_text(scene, cut_top(&words, max32(12, board.h / 5), 0),
               ui_heading(theme, 0, theme->faint_ink), tr("Find"));
    struct math math = math_of_value(target);
    crosssum_draw_math(scene, cut_top(&words, board.h / 2, 0), board.h, theme->accent, ALIGN_CENTER,
                       &math);
    struct math sum = t >= 1200 ? math_of_run(&grid, so_far) : (struct math){""};
    if (is_solved)
        TEXT_APPEND(sum.text, " = %s", math.text);
    crosssum_draw_math(scene, words, words.w / 6, theme->ink, ALIGN_CENTER, &sum);
}

static void draw_scores(struct scene *scene, struct rect area,
                        const struct crosssum_snapshot *shown)
{
    ui_panel(scene, area, theme);
    area = rect_inset(area, scene_units(scene, 1.6), scene_units(scene, 1.6));
    scene_text(scene, cut_top(&area, max32(12, scene_units(scene, 7)), 0),
               ui_heading(theme, max32(7, scene_units(scene, 3.4)), theme->faint_ink),
               tr("Top ten"));
    scores_view(scene, theme, area, &shown->scores, shown->signed_place);
}

void crosssum_draw_start(const struct crosssum_snapshot *shown, struct scene *scene,
                         struct control control)
{
    control.disabled = !shown->can_start;
    control.starts_game = control.primary;
    control.spends_credit = shown->price.text[0] != '\0';
    control.guarded = control.guarded || control.spends_credit;
    /* The footer asks for coins too, and only the main button has room to. */
    ui_button(scene, theme, control,
              control.spends_credit && (control.primary || shown->can_start) ? shown->price.text
                                                                             : NULL);
}

void crosssum_view_welcome(const struct crosssum_snapshot *shown, struct scene *scene)
{
    scene_page(scene, "welcome");
    ui_backdrop(scene, theme);
    struct rect area = ui_content(scene);
    int32_t gap = ui_gap(scene);
    bool portrait = scene_is_portrait(scene);
    /* Where no game enters the table, the tutorial has the room. */
    if (!portrait && shown->has_table)
        draw_scores(scene, cut_right(&area, scaled(area.w, 0.42), gap), shown);
    crosssum_draw_logo(scene, cut_top(&area, scaled(area.h, portrait ? 0.11 : 0.18), gap));
    struct rect buttons = cut_bottom(&area, scene_units(scene, 16), gap);
    if (portrait && shown->has_table)
        draw_scores(scene,
                    cut_bottom(&area, scaled(area.h, area.h * 10 > area.w * 11 ? 0.54 : 0.45), gap),
                    shown);
    draw_tutorial(shown, scene, area);

    if (scene->context.way_out)
        ui_way_out(
            scene, theme,
            (struct control){.label = tr("Back"), .rect = cut_left(&buttons, buttons.w / 4, gap)},
            false);
    if (shown->offers_duel)
        ui_button(scene, theme,
                  (struct control){.id = "duel",
                                   .label = tr("Duel"),
                                   .rect = cut_left(&buttons, scaled(buttons.w, 0.42), gap),
                                   .disabled = !shown->can_duel,
                                   .touch_only = shown->is_scanning},
                  *shown->price.text ? tr("2 CREDITS") : NULL);
    crosssum_draw_start(shown, scene,
                        (struct control){.label = shown->is_practice ? tr("Practice") : tr("Start"),
                                         .rect = buttons,
                                         .action = ACTION_START,
                                         .primary = true});
}
