/* A grid for each player: side by side, or one above the other on a tall screen. */
#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

static const struct theme *const theme = &crosssum_theme;

struct duel_layout {
    struct rect bar; /* what both share */
    struct rect halves[SEAT_COUNT];
};

static struct duel_layout lay_out(struct scene *scene)
{
    struct duel_layout layout;
    struct rect area = ui_content(scene), all = scene_bounds(scene);
    int32_t gap = ui_gap(scene), bar = scene_units(scene, 20);
    /* The first player's stick is on the left in any language. */
    scene_unmirror(scene, all);
    if (scene_is_portrait(scene)) {
        int32_t half = (area.h - bar) / 2 - gap;
        layout.halves[SEAT_FIRST] = cut_top(&area, half, gap);
        layout.halves[SEAT_SECOND] = cut_bottom(&area, half, gap);
        layout.bar = area;
        cut_top(&all, rect_center(area).y, 0);
    } else {
        layout.bar = cut_top(&area, bar, gap);
        for (enum player_seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++)
            layout.halves[seat] = layout_column(area, SEAT_COUNT, 4 * gap, (int32_t)seat);
        scene_fill(scene, rect_centered(area, max32(2, gap / 3), area.h), theme->faint_ink);
        cut_left(&all, rect_center(area).x, 0);
    }
    scene->second_seat = scene_place(scene, all);
    return layout;
}

static struct wording player_name(enum player_seat seat)
{
    struct wording name;
    TEXT_FORMAT(name.text, tr("Player %d"), (int)seat + 1);
    return name;
}

void crosssum_view_ready(const struct crosssum_snapshot *shown, struct scene *scene)
{
    scene_page(scene, "ready");
    ui_backdrop(scene, theme);
    struct duel_layout layout = lay_out(scene);
    struct rect back = cut_left(&layout.bar, scene_units(scene, 22), ui_gap(scene));
    ui_button(scene, theme,
              (struct control){.label = tr("Back"),
                               .rect = rect_centered(back, back.w, scene_units(scene, 11)),
                               .action = ACTION_BACK,
                               .touch_only = true},
              NULL);
    scene_text(scene, layout.bar, ui_body(scene_units(scene, 3.6), theme->ink, ALIGN_CENTER),
               tr("Whoever makes the number first gets the point."));
    bool has_sticks = *scene->context.button_labels[ACTION_SELECT];
    bool is_touched = !has_sticks || scene->context.has_touch;
    for (enum player_seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++) {
        bool is_ready = shown->duellists[seat].is_ready;
        bool is_next = !is_ready && (seat == SEAT_FIRST || shown->duellists[SEAT_FIRST].is_ready);
        struct wording name = player_name(seat);
        struct control half = {.label = name.text, .rect = layout.halves[seat], .touch_only = true};
        TEXT_FORMAT(half.id, "ready-%d", (int)seat + 1);
        struct rect face = ui_blank_button(scene, theme, half);
        if (is_ready)
            ui_round_fill(scene, face, scene_units(scene, 0.8), theme->accent);
        face = rect_centered(face, scaled(face.w, 0.9), min32(face.h, scene_units(scene, 42)));
        scene_text(
            scene, cut_top(&face, face.h / 2, 0),
            ui_heading(theme, scene_units(scene, 9), is_ready ? theme->accent_ink : theme->ink),
            name.text);
        scene_text(scene, face,
                   ui_heading(theme, scene_units(scene, 4.4),
                              is_ready                ? theme->accent_ink
                              : is_next || is_touched ? theme->accent
                                                      : theme->faint_ink),
                   is_ready                                  ? tr("Ready!")
                   : !has_sticks || (!is_next && is_touched) ? tr("Touch when ready")
                   : !is_next                                ? tr("Wait for Player 1")
                   : scene->context.has_touch                ? tr("Touch, or press your button")
                                                             : tr("Press your button"));
    }
}

static void draw_bar(const struct crosssum_snapshot *shown, const struct crosssum *game,
                     struct scene *scene, struct rect bar)
{
    int32_t gap = ui_gap(scene), side = scene_units(scene, 22), button = scene_units(scene, 11);
    bool is_live = shown->phase == PHASE_PLAYING;
    struct rect time = cut_bottom(&bar, max32(3, scene_units(scene, 1.4)), gap / 2);
    if (game->is_timed) {
        scene_fill(scene, time, theme->edge);
        time.w = scaled(time.w, progress(game->ms_left, game->ms_given));
        scene_fill(scene, time, crosssum_is_urgent(game) ? ALARM_RED : theme->accent);
    }
    struct control pause = {.label = tr("Pause"),
                            .rect = rect_centered(cut_left(&bar, side, gap), side, button),
                            .action = ACTION_PAUSE,
                            .disabled = !is_live,
                            .touch_only = true};
    ui_button(scene, theme, pause, NULL);
    struct rect corner = rect_centered(cut_right(&bar, side, gap), side, button);
    char place[TEXT_SIZE];
    TEXT_FORMAT(place, tr("%d of %d"), (int)game->round.done + 1, (int)game->round.length);
    /* With no clock, two who are stuck need a way on. */
    if (game->is_timed)
        scene_text(scene, corner, ui_heading(theme, scene_units(scene, 3.6), theme->faint_ink),
                   place);
    else
        ui_button(scene, theme,
                  (struct control){.label = tr("Skip"),
                                   .rect = corner,
                                   .action = ACTION_SKIP,
                                   .disabled = !is_live,
                                   .touch_only = true},
                  NULL);
    struct math target = math_of_value(game->targets[game->target_index].value);
    crosssum_draw_math(scene, bar, bar.h, theme->accent, ALIGN_CENTER, &target);
}

static void add_cells(struct scene *scene, struct rect area, const struct grid *grid,
                      enum player_seat seat, bool is_live)
{
    for (int32_t i = 0; i < grid->size * grid->size; i++) {
        struct place place = {i / grid->size, i % grid->size};
        char label[48];
        cell_format(&grid->cells[place.row][place.column], label, sizeof(label));
        struct control cell = {.label = label,
                               .rect = crosssum_cell(area, grid, place),
                               .value = place_to_value(place),
                               .disabled = !is_live,
                               .touch_only = true};
        cell_name(seat, place, cell.id);
        scene_control(scene, cell);
    }
}

/* Returns the room for a line of arithmetic. */
static struct rect draw_points(const struct crosssum_snapshot *shown, struct scene *scene,
                               struct rect *half, enum player_seat seat, bool has_scored)
{
    int32_t gap = ui_gap(scene), side = scene_units(scene, 11);
    struct rect head = cut_top(half, side, gap / 2);
    struct rect points = cut_left(&head, side * 5 / 4, gap);
    ui_round_fill(scene, points, scene_units(scene, 0.8), has_scored ? theme->accent : theme->edge);
    scene_figure(scene, rect_inset(points, 2, side / 10),
                 (struct text_style){font_for(FONT_SERIF_BOLD), 0,
                                     has_scored ? theme->accent_ink : theme->ink, ALIGN_CENTER},
                 shown_count(shown->game.round.wins[seat]).text);
    return head;
}

static void draw_half(const struct crosssum_snapshot *shown, const struct crosssum *game,
                      struct scene *scene, struct rect half, enum player_seat seat)
{
    const struct duellist *duellist = &shown->duellists[seat];
    bool is_live = shown->phase == PHASE_PLAYING;
    bool is_frozen = is_live && scene->context.now < duellist->frozen_until;
    bool has_scored = !is_live && shown->verdict.kind == RUN_FOUND && shown->winner == seat;
    struct rect line = draw_points(shown, scene, &half, seat, has_scored);
    struct rect area = crosssum_fit_grid(half, game->grid.size);

    struct grid_marks marks = {.judged_tint = is_frozen ? ALARM_RED : theme->faint_ink};
    struct run run = is_frozen ? duellist->missed : shown->verdict.run;
    if (has_scored ||
        (is_live && !is_frozen &&
         selection_run(&duellist->selection, duellist->has_stick ? &duellist->cursor : NULL, &run)))
        marks.chosen = &run;
    else if (is_frozen || !is_live)
        marks.judged = &run;
    crosssum_draw_grid(scene, area, &game->grid, &marks);
    if (is_frozen)
        scene_fill(scene, area, color_fade(BLACK, 0.45));
    struct rect cursor = crosssum_cell(area, &game->grid, duellist->cursor);
    int32_t side = min32(cursor.w, cursor.h);
    if (is_live && duellist->has_stick)
        ui_round_outline(scene, cursor, side / 7, max32(2, side / 24), WHITE);
    add_cells(scene, area, &game->grid, seat, is_live);

    if (!marks.chosen && !marks.judged) {
        scene_text(scene, line, ui_body(scene_units(scene, 3.6), theme->faint_ink, ALIGN_LEFT),
                   player_name(seat).text);
        return;
    }
    struct math math = math_of_run(&game->grid, run);
    if (is_frozen || !is_live)
        TEXT_APPEND(math.text, " %s %s", is_frozen ? "#" : "=",
                    math_of_value(game->targets[game->target_index].value).text);
    crosssum_draw_math(scene, line, scene_units(scene, 5),
                       is_frozen      ? ALARM_RED
                       : marks.chosen ? theme->ink
                                      : theme->faint_ink,
                       ALIGN_LEFT, &math);
}

void crosssum_view_duel(const struct crosssum_snapshot *shown, struct scene *scene)
{
    const struct crosssum *game = shown->phase == PHASE_PLAYING ? &shown->game : &shown->previous;
    scene_page(scene, "duel");
    ui_backdrop(scene, theme);
    struct duel_layout layout = lay_out(scene);
    draw_bar(shown, game, scene, layout.bar);
    for (enum player_seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++)
        draw_half(shown, game, scene, layout.halves[seat], seat);
}
