/* The line beside the target. */
#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

static const struct theme *const theme = &crosssum_theme;

/* The verdict's run, then = or ≠, then its target. To teach, a miss is given its own value. */
static struct math equation(const struct grid *grid, const struct verdict *verdict, bool teaches)
{
    struct math math = math_of_run(grid, verdict->run);
    if (teaches && verdict->kind == RUN_MISSED) {
        struct math run = math;
        if (verdict->value.den == 0)
            /* TRANSLATORS: a division by zero. See "%s = %s, not %s". */
            TEXT_FORMAT(math.text, tr("%s has no answer"), run.text);
        else
            /* TRANSLATORS: "10 × 9 = 90, not 33". It is set from left to right in every language, a
             * word at a time. Keep a space before each number and around =. */
            TEXT_FORMAT(math.text, tr("%s = %s, not %s"), run.text,
                        math_of_value(verdict->value).text, math_of_value(verdict->target).text);
        return math;
    }
    TEXT_APPEND(math.text, " %s %s", verdict->kind == RUN_MISSED ? "#" : "=",
                math_of_value(verdict->target).text);
    return math;
}

static const char *coaching(const struct crosssum_snapshot *shown, const struct scene *scene)
{
    if (shown->selection.began_wrongly)
        return tr("Start on a number");
    if (shown->selection.is_bent)
        return tr("Only straight across or down");
    if (shown->game.is_hinted)
        return tr("Start on the lit cell");
    if (shown->game.score > 0)
        return "";
    return scene->context.show_focus ? tr("Pick both ends of a line that makes it")
                                     : tr("Drag along a line that makes it");
}

double crosssum_verdict_age(const struct crosssum_snapshot *shown, const struct scene *scene)
{
    double age = progress(scene->context.now - shown->verdict_at, VERDICT_SHOWN_MS);
    return scene->context.is_calm ? floor(age) : age;
}

/* Never on the grid, where it would hide a number. */
static void draw_reward(struct scene *scene, struct rect room, const struct verdict *verdict,
                        double age)
{
    char text[TEXT_SIZE];
    /* TRANSLATORS: the seconds that a miss costs. */
    TEXT_COPY(text, tr("−3 s"));
    if (verdict->kind == RUN_FOUND)
        TEXT_FORMAT(text, "+%s", shown_count(verdict->points).text);
    if (verdict->earned_hint)
        TEXT_APPEND(text, "  %s", tr("+1 hint"));
    if (verdict->earned_skip)
        TEXT_APPEND(text, "  %s", tr("+1 skip"));
    int32_t h = min32(room.h, scene_units(scene, 10));
    int32_t w = h * (2 + 3 * (verdict->earned_hint + verdict->earned_skip)) + h / 2;
    struct rect tag = rect_centered(room, min32(w, room.w), h);
    tag.y += scaled((room.h - h) / 2, 1 - scene_ease(scene, (millis)(age * 1000), 300));
    double opacity = age < 0.7 ? 1 : (1 - age) / 0.3;
    ui_round_fill(scene, tag, h / 2,
                  color_fade(verdict->kind == RUN_FOUND ? theme->accent : theme->ink, opacity));
    scene_text(scene, tag,
               (struct text_style){font_for(FONT_BOLD), scaled(h, 0.56), color_fade(BLACK, opacity),
                                   ALIGN_CENTER},
               text);
}

void crosssum_draw_message(struct scene *scene, const struct board_layout *layout,
                           const struct crosssum_snapshot *shown, const struct grid *grid,
                           const struct grid_marks *marks)
{
    const struct verdict *verdict = &shown->verdict;
    double age = crosssum_verdict_age(shown, scene);
    bool is_outdated = shown->phase == PHASE_PLAYING && verdict->kind == RUN_FOUND;
    bool costs_time = verdict->kind == RUN_MISSED && shown->game.is_timed;
    bool has_reward = marks->judged && age < 1 &&
                      ((verdict->kind == RUN_FOUND && !shown->game.round.length) || costs_time);
    enum text_align align = layout->expression.y == layout->target.y ? ALIGN_RIGHT : ALIGN_CENTER;
    if (marks->chosen || (marks->judged && !is_outdated)) {
        struct math math = marks->chosen ? math_of_run(grid, *marks->chosen)
                                         : equation(grid, verdict, !shown->game.is_timed);
        crosssum_draw_math(scene, layout->expression, scene_units(scene, 6), theme->ink, align,
                           &math);
        if (has_reward && shown->game.is_timed)
            draw_reward(scene, crosssum_clock_bar(layout->clock), verdict, age);
    } else if (is_outdated && age < 1 && shown->game.round.length > 0) {
        scene_text(scene, layout->expression,
                   ui_heading(theme, scene_units(scene, 5),
                              color_fade(theme->accent, fmin(1, 3 * (1 - age)))),
                   tr("Yes!"));
    } else if (has_reward) {
        draw_reward(scene, layout->expression, verdict, age);
    } else {
        scene_text(scene, layout->expression,
                   ui_body(scene_units(scene, 2.9), theme->faint_ink, align),
                   coaching(shown, scene));
    }
}
