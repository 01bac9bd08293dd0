#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

static const struct theme *const theme = &crosssum_theme;

static struct board_layout lay_out(const struct scene *scene, int32_t size)
{
    struct rect area = ui_content(scene);
    int32_t gap = ui_gap(scene), goal = max32(12, scene_units(scene, 5));
    struct board_layout layout = {.is_tall = area.w * 10 < area.h * 11};
    if (layout.is_tall) {
        bool is_long = area.h > scene_units(scene, 150);
        layout.buttons = cut_bottom(&area, scene_units(scene, is_long ? 15 : 13), gap);
        struct rect header =
            cut_top(&area, scene_units(scene, is_long ? 15 : 13.5) + goal, gap / 2);
        layout.score = layout_column(header, 2, gap, 0);
        layout.goal = cut_bottom(&layout.score, goal, gap / 4);
        layout.stage = layout_column(header, 2, gap, 1);
        if (is_long) {
            layout.target = cut_top(&area, scene_units(scene, 22), 0);
            layout.expression = cut_top(&area, scene_units(scene, 12), 0);
        }
    } else {
        int32_t w = clamp32(area.w - scene_units(scene, 122), scene_units(scene, 29), area.w / 3);
        struct rect side = cut_right(&area, w, gap * 3 / 2);
        layout.score = cut_top(&side, scene_units(scene, 15), gap / 4);
        layout.goal = cut_top(&side, max32(17, goal), gap / 2);
        layout.stage = cut_top(&side, scene_units(scene, 14.5), gap);
        layout.buttons = side;
    }
    if (layout.target.h == 0) {
        layout.expression = cut_top(&area, scene_units(scene, 14.5), 0);
        layout.target = cut_left(&layout.expression, scaled(area.w, 0.38), gap);
    }
    layout.clock = cut_top(&area, max32(12, scene_units(scene, 5.4)), gap / 2);
    layout.grid = crosssum_fit_grid(area, size);
    return layout;
}

static void draw_target(struct scene *scene, const struct board_layout *layout,
                        struct rational target)
{
    struct rect box = layout->target;
    bool is_centred = layout->expression.y != box.y;
    int32_t label = max32(26, scaled(box.h, is_centred ? 0.8 : 0.85));
    if (is_centred)
        box = rect_offset(rect_inset(box, box.w / 6, 0), -label / 2, 0);
    scene_text(scene, cut_left(&box, label, box.h / 8),
               ui_heading(theme, max32(7, scaled(box.h, 0.22)), theme->faint_ink), tr("Find"));
    struct math math = math_of_value(target);
    crosssum_draw_math(scene, box, box.h, theme->accent, is_centred ? ALIGN_CENTER : ALIGN_LEFT,
                       &math);
}

static void draw_stage(struct scene *scene, struct rect rect, const struct crosssum *game,
                       bool found_current)
{
    ui_panel(scene, rect, theme);
    rect = rect_inset(rect, scene_units(scene, 1.6), scaled(rect.h, 0.08));
    char text[TEXT_SIZE];
    TEXT_FORMAT(text, tr("STAGE %d"), (int)game->stage);
    scene_text(scene, cut_top(&rect, max32(11, scaled(rect.h, 0.45)), 0),
               (struct text_style){font_for(FONT_BOLD), max32(6, scene_units(scene, 2.3)),
                                   theme->faint_ink, ALIGN_CENTER},
               text);
    int32_t step = min32(scaled(rect.h, 0.85), rect.w / game->target_count);
    struct rect row = rect_centered(rect, step * game->target_count, step);
    for (int32_t i = 0; i < game->target_count; i++) {
        struct rect pip = rect_inset(cut_left(&row, step, 0), step / 7, step / 7);
        bool is_current = i == game->target_index;
        if (game->targets[i].fate == TARGET_FOUND || (is_current && found_current))
            ui_icon(scene, pip, ICON_DISC, theme->accent);
        else if (game->targets[i].fate == TARGET_SKIPPED)
            ui_icon(scene, pip, ICON_DISC, theme->edge);
        else
            ui_icon(scene, pip, ICON_RING,
                    is_current ? theme->ink : color_fade(theme->faint_ink, 0.6));
    }
}

static void draw_round(struct scene *scene, struct rect rect, const struct round *round)
{
    ui_panel(scene, rect, theme);
    rect = rect_inset(rect, scene_units(scene, 1.6), scaled(rect.h, 0.08));
    char text[TEXT_SIZE];
    TEXT_FORMAT(text, tr("%d of %d"), (int)round->done + 1, (int)round->length);
    scene_text(scene, cut_top(&rect, scaled(rect.h, 0.66), 0),
               ui_heading(theme, scene_units(scene, 4.4), theme->ink), text);
    struct rect bar = rect_centered(rect, rect.w, max32(3, scene_units(scene, 1.4)));
    scene_fill(scene, bar, theme->edge);
    bar.w = scaled(bar.w, progress(round->done, round->length));
    scene_fill(scene, bar, theme->accent);
}

/* In a round, who is playing what matters more than points. */
static void draw_player(struct scene *scene, const struct board_layout *layout,
                        const struct crosssum_snapshot *shown)
{
    const char *lesson = shown->lesson ? lesson_title(shown->lesson) : "";
    const char *name = shown->pupil ? shown->pupil->shown : shown->roll.listed ? tr("Guest") : "";
    struct rect box = rect_union(layout->score, layout->goal);
    if (!*name && !*lesson) {
        crosssum_draw_logo(scene, rect_inset(box, box.w / 12, 0));
        return;
    }
    ui_panel(scene, box, theme);
    box = rect_inset(box, scene_units(scene, 1.2), scene_units(scene, 0.8));
    struct text_style style = ui_heading(theme, scene_units(scene, 5.4), theme->accent);
    if (*name) {
        struct rect line = cut_top(&box, *lesson ? scaled(box.h, 0.5) : box.h, 0);
        scene_text(scene, line, style, text_shortened(scene, line, style, name).text);
    }
    style = ui_body(scene_units(scene, 3), theme->ink, ALIGN_CENTER);
    if (*lesson)
        scene_text(scene, box, style, text_shortened(scene, box, style, lesson).text);
}

static void draw_buttons(struct scene *scene, const struct board_layout *layout,
                         const struct crosssum *game, bool is_run_open)
{
    const struct control buttons[] = {
        {.label = tr("Hint"),
         .action = ACTION_HINT,
         .disabled = game->hints == 0 && !game->is_hinted},
        {.label = tr("Skip"), .action = ACTION_SKIP, .disabled = game->skips == 0},
        {.label = tr("Pause"), .action = ACTION_PAUSE},
        {.id = "quit", .label = tr("Quit")},
    };
    const int32_t tallies[] = {game->hints, game->skips};
    for (int32_t i = 0; i < 4; i++) {
        struct control button = buttons[i];
        bool has_tally = i < 2 && game->round.length == 0;
        button.touch_only = is_run_open; /* or turning a corner would land on Skip */
        button.rect =
            (layout->is_tall ? layout_column : layout_row)(layout->buttons, 4, ui_gap(scene), i);
        struct rect note = ui_button(scene, theme, button, has_tally ? "" : NULL);
        if (has_tally)
            crosssum_draw_tally(
                scene,
                rect_centered(note, note.w, min32(scaled(note.h, 0.75), scene_units(scene, 4.5))),
                tallies[i], theme->accent);
    }
}

static bool focused_place(const struct scene *scene, struct place *place)
{
    const char *id = scene->context.focus;
    if (!scene->context.show_focus || !text_starts_with(id, "cell-"))
        return false;
    *place = (struct place){id[5] - '0', id[7] - '0'};
    return true;
}

static bool stick_stops_on(const struct grid *grid, const struct selection *selection,
                           struct place place)
{
    if (!selection->is_anchored)
        return grid_can_start(grid, place);
    /* Once a run is begun, the stick keeps to the numbers of its row and column. */
    int32_t length = run_length((struct run){selection->anchor, place});
    return length == 1 || (length > 1 && !grid->cells[place.row][place.column].sign);
}

/* To the stick, a number is also the operator beside it. The numbers then stand in columns, so that
 * up and down reach every row. */
static struct rect reach_of(struct rect area, const struct grid *grid,
                            const struct selection *selection, struct place place)
{
    struct rect cell = crosssum_cell(area, grid, place);
    struct place beside = {place.row, place.column ^ 1};
    return selection->is_anchored || !grid_holds(grid, beside) || grid_can_start(grid, beside)
               ? cell
               : rect_union(cell, crosssum_cell(area, grid, beside));
}

static void add_cells(struct scene *scene, struct rect area, const struct grid *grid,
                      const struct selection *selection, bool is_live)
{
    struct placement placement = scene_unmirror(scene, area);
    for (int32_t i = 0; i < grid->size * grid->size; i++) {
        struct place place = {i / grid->size, i % grid->size};
        struct control control = {
            .rect = crosssum_cell(area, grid, place),
            .reach = reach_of(area, grid, selection, place),
            .value = place_to_value(place),
            .is_in_demo = true,
            .is_in_grid = !selection->is_anchored,
            .disabled = !is_live,
            .primary = is_live && i == grid->size * grid->size / 2,
            .touch_only = !stick_stops_on(grid, selection, place),
        };
        cell_name(SEAT_FIRST, place, control.id);
        char label[48];
        cell_format(&grid->cells[place.row][place.column], label, sizeof(label));
        control.label = label;
        if (scene_control(scene, control).focused) {
            int32_t side = min32(control.rect.w, control.rect.h);
            ui_round_outline(scene, control.rect, side / 7, max32(2, side / 24), WHITE);
            if (side >= max32(36, scene_units(scene, 12)) && !scene->context.focuses_row)
                ui_badge(scene, control.rect, ACTION_SELECT, false);
        }
    }
    scene_restore(scene, placement);
}

/* Takes the buttons' place when the game is not running. */
static void draw_interval(struct scene *scene, const struct board_layout *layout,
                          const struct crosssum_snapshot *shown)
{
    bool is_over = shown->phase == PHASE_TIME_UP;
    bool is_late = shown->verdict.kind == TIME_RAN_OUT;
    const char *title = is_late                            ? tr("Time is up")
                        : shown->verdict.kind != RUN_FOUND ? tr("Skipped")
                        : shown->game.round.length > 0     ? tr("Yes!")
                                                           : tr("Grid cleared");
    struct rect area = layout->buttons;
    struct control next = {.action = ACTION_START, .primary = true};
    /* In an arcade, Continue after the time is up would mean another coin. */
    next.label = !is_over                         ? tr("Continue")
                 : shown->ending->awaits_initials ? tr("Sign it")
                                                  : tr("OK");
    next.rect = layout->is_tall ? cut_right(&area, area.w / 2, ui_gap(scene))
                                : cut_bottom(&area, scene_units(scene, 16), ui_gap(scene));
    scene_text(scene, area,
               ui_heading(theme, scene_units(scene, 7), is_late ? ALARM_RED : theme->ink), title);
    ui_button(scene, theme, next, NULL);
}

static void draw_score(struct scene *scene, const struct board_layout *layout,
                       const struct crosssum_snapshot *shown)
{
    struct goal goal = crosssum_goal(shown, &shown->game);
    bool is_record = goal_is_beaten(&goal);
    ui_readout(scene, layout->score, theme, tr("SCORE"), shown_count(goal.score).text,
               is_record ? theme->accent : theme->ink);
    goal_view(scene, theme, layout->goal, &goal);
    millis elapsed = scene->context.now - shown->record_at;
    if (!is_record || elapsed >= RECORD_LIT_MS)
        return;
    scene->flashes_lamps = true;
    int32_t radius = scene_units(scene, 0.8);
    ui_glow(scene, layout->score, radius, scene_units(scene, 2),
            color_fade(theme->accent,
                       scene->context.is_calm ? 1 : 1 - progress(elapsed, RECORD_LIT_MS)));
    ui_round_outline(scene, layout->score, radius, scene_units(scene, 0.5), theme->accent);
    ui_sparkles(scene, layout->score, theme->accent, 1, elapsed);
}

void crosssum_view_board(const struct crosssum_snapshot *shown, struct scene *scene)
{
    bool is_live = shown->phase == PHASE_PLAYING;
    const struct crosssum *game = is_live ? &shown->game : &shown->previous;
    const struct verdict *verdict = &shown->verdict;
    struct board_layout layout = lay_out(scene, game->grid.size);
    char page[24];
    TEXT_FORMAT(page, "board %d", is_live ? (int)game->stage : 0);
    scene_page(scene, page);
    ui_backdrop(scene, theme);
    draw_target(scene, &layout, game->targets[game->target_index].value);
    crosssum_draw_clock(scene, layout.clock, game);
    if (game->round.length > 0)
        draw_player(scene, &layout, shown);
    else
        draw_score(scene, &layout, shown);
    bool is_counting_down = is_live && crosssum_is_urgent(game);
    if (!is_counting_down && game->round.length > 0)
        draw_round(scene, layout.stage, &game->round);
    else if (!is_counting_down)
        draw_stage(scene, layout.stage, game, !is_live && verdict->kind == RUN_FOUND);
    if (is_counting_down || scene->is_preload)
        crosssum_draw_countdown(scene, layout.stage, layout.grid, game);

    double age = crosssum_verdict_age(shown, scene);
    /* In practice a miss stays until the next try. */
    age = !game->is_timed && verdict->kind == RUN_MISSED ? 0 : age;
    bool is_judged = verdict->kind != RUN_IGNORED && (!is_live || age < 1);
    struct place focus;
    struct run chosen;
    /* A found run soon goes out, as the next target is there already. */
    double faded = verdict->kind == RUN_FOUND ? fmin(1, age * 2.5) : age;
    struct grid_marks marks = {
        .judged = is_judged ? &verdict->run : NULL,
        .judged_tint = color_fade(verdict->kind == RUN_MISSED ? theme->ink : theme->accent,
                                  is_live ? 1 - faded * faded : 1),
        .hint =
            is_live && game->is_hinted ? &game->targets[game->target_index].solution.from : NULL,
    };
    if (selection_run(&shown->selection, focused_place(scene, &focus) ? &focus : NULL, &chosen))
        marks.chosen = &chosen;
    crosssum_draw_grid(scene, layout.grid, &game->grid, &marks);
    add_cells(scene, layout.grid, &game->grid, &shown->selection, is_live);

    crosssum_draw_message(scene, &layout, shown, &game->grid, &marks);
    if (is_live)
        draw_buttons(scene, &layout, game, shown->selection.is_anchored);
    else
        draw_interval(scene, &layout, shown);
}
