/* A machine of several rows: its grid, and the wins traced on it. */
#include "view.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <stdlib.h>

enum { DIMMING_MS = 160, TRACING_MS = 380 };

/* A cell may be this much wider than tall, or taller than wide. */
static const double longest_cell = 1.35;

struct board {
    const struct machine *machine;
    struct rect inside;
    struct size cell;
};

static int32_t rim_of(const struct machine *machine, struct rect frame)
{
    return max32(3, min32(frame.w / (int32_t)machine->reels, frame.h) / 16);
}

struct rect reels_fit_grid(const struct machine *machine, struct rect area)
{
    int32_t reels = (int32_t)machine->reels, rows = (int32_t)machine->rows;
    int32_t w = min32(area.w / reels, scaled(area.h / rows, longest_cell));
    int32_t h = min32(area.h / rows, scaled(area.w / reels, longest_cell));
    return rect_centered(area, w * reels, h * rows);
}

color reels_line_color(size_t line)
{
    static const color colors[] = {RGB(0xffd23f), RGB(0x3fd8ff), RGB(0xff6b9d), RGB(0x6cf08a),
                                   RGB(0xff9a3c), RGB(0xc9a0ff), RGB(0xf4f4f4)};
    return colors[line % COUNT_OF(colors)];
}

static struct rect cell_at(const struct board *board, int32_t reel, int32_t row)
{
    return (struct rect){board->inside.x + reel * board->cell.w,
                         board->inside.y + row * board->cell.h, board->cell.w, board->cell.h};
}

static color color_of(const struct reels_snapshot *snapshot, const struct slot_win *win)
{
    color tint = win->line < 0 ? snapshot->theme->accent : reels_line_color((size_t)win->line);
    return color_readable_on(tint, snapshot->livery->machine->look.drum, 3);
}

static void paint_stroke(const struct canvas *canvas, const struct art *art)
{
    double half = art->args[0] / 2.0, from = art->args[1] ? canvas->h - half : half;
    cairo_move_to(canvas->cr, half, from);
    cairo_line_to(canvas->cr, canvas->w - half, canvas->h - from);
    cairo_set_line_width(canvas->cr, art->args[0]);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(canvas->cr);
}

static void draw_stroke(struct scene *scene, struct point from, struct point to, int32_t width,
                        color tint)
{
    struct rect box = {from.x - width / 2, min32(from.y, to.y) - width / 2, to.x - from.x + width,
                       abs(to.y - from.y) + width};
    scene_art(scene, box,
              (struct art){paint_stroke, true, .args = {(uint32_t)width, to.y < from.y}}, tint);
}

/* From the left edge to the right, as far as `drawn` has got from 0 to 1. */
static void draw_line(struct scene *scene, const struct board *board, size_t line, int32_t width,
                      color tint, double drawn)
{
    const uint8_t *rows = board->machine->lines[line];
    struct rect inside = board->inside;
    struct rect clip =
        scene_clip(scene, (struct rect){inside.x, inside.y, scaled(inside.w, drawn), inside.h});
    struct point from = {inside.x, rect_center(cell_at(board, 0, rows[0])).y};
    for (int32_t reel = 0; reel < (int32_t)board->machine->reels; reel++) {
        struct point to = rect_center(cell_at(board, reel, rows[reel]));
        draw_stroke(scene, from, to, width, tint);
        from = to;
    }
    draw_stroke(scene, from, (struct point){inside.x + inside.w, from.y}, width, tint);
    scene_unclip(scene, clip);
}

static void light_cells(struct scene *scene, const struct board *board, uint32_t cells, color tint)
{
    int32_t side = min32(board->cell.w, board->cell.h), inset = max32(1, side / 45);
    for (; cells; cells &= cells - 1) {
        int32_t bit = __builtin_ctz(cells);
        struct rect cell =
            rect_inset(cell_at(board, bit % SLOT_MAX_REELS, bit / SLOT_MAX_REELS), inset, inset);
        ui_round_fill(scene, cell, side / 8, color_fade(tint, 0.24));
        ui_round_outline(scene, cell, side / 8, max32(1, side / 32), tint);
    }
}

/* Under the symbols, so that no line crosses a face. Returns the cells that won. */
static uint32_t draw_wins(const struct reels_snapshot *snapshot, struct scene *scene,
                          const struct board *board)
{
    const struct show *show = &snapshot->slot.show;
    int32_t width = max32(3, min32(board->cell.w, board->cell.h) / 14);
    if (show->traced) {
        color tint = color_of(snapshot, show->traced);
        light_cells(scene, board, show->traced->cells, tint);
        if (show->traced->line >= 0)
            draw_line(scene, board, (size_t)show->traced->line, width, tint,
                      scene_ease(scene, show->traced_for, TRACING_MS));
        return show->traced->cells;
    }
    uint32_t cells = 0;
    for (size_t i = 0; i < reels_win_count(snapshot); i++)
        cells |= snapshot->slot.outcome->wins[i].cells;
    light_cells(scene, board, cells,
                color_readable_on(snapshot->theme->accent, board->machine->look.drum, 3));
    for (size_t i = reels_win_count(snapshot); i-- > 0;) {
        const struct slot_win *win = &snapshot->slot.outcome->wins[i];
        if (win->line >= 0)
            draw_line(scene, board, (size_t)win->line, max32(2, width / 2), color_of(snapshot, win),
                      scene_ease(scene, snapshot->slot.since_result, TRACING_MS));
    }
    return cells;
}

static void draw_symbols(const struct reels_snapshot *snapshot, struct scene *scene,
                         const struct board *board, uint32_t lit)
{
    int32_t side = scaled(min32(board->cell.w, board->cell.h), 0.92),
            rows = (int32_t)board->machine->rows;
    double dim = lit ? 1 - 0.66 * scene_ease(scene, snapshot->slot.since_result, DIMMING_MS) : 1;
    for (size_t reel = 0; reel < board->machine->reels; reel++) {
        const struct reel_pose *pose = &snapshot->slot.poses[reel];
        for (int32_t row = -1; row <= rows; row++) {
            struct rect cell = rect_offset(cell_at(board, (int32_t)reel, row), 0,
                                           scaled(board->cell.h, pose->offset));
            bool is_lit = row >= 0 && row < rows && (lit & slot_cell_bit(reel, (size_t)row));
            if (is_lit)
                cell.y -= scaled(cell.h, 0.09 * slot_hop(&snapshot->slot, reel));
            reels_draw_tile(scene, snapshot->livery, rect_centered(cell, side, cell.h),
                            pose->symbols[POSE_REACH + row], pose->is_blurred, is_lit ? 1 : dim);
            if (is_lit)
                slot_view_glints(scene, &snapshot->slot, cell,
                                 (uint32_t)reel * SLOT_MAX_ROWS + (uint32_t)row, WHITE);
        }
    }
}

/* On the lower edge of the last cell that won. */
static void draw_amount(const struct reels_snapshot *snapshot, struct scene *scene,
                        const struct board *board)
{
    const struct slot_win *win = snapshot->slot.show.traced;
    int32_t last = __builtin_ctz(win->cells);
    for (uint32_t cells = win->cells; cells; cells &= cells - 1)
        last = __builtin_ctz(cells) % SLOT_MAX_REELS >= last % SLOT_MAX_REELS ? __builtin_ctz(cells)
                                                                              : last;
    struct figure amount = shown_money(win->pays);
    int32_t h = max32(13, scene_units(scene, 7));
    int32_t w = min32(board->inside.w, h + scaled(h, 0.42) * (int32_t)text_width(amount.text));
    struct rect cell = cell_at(board, last % SLOT_MAX_REELS, last / SLOT_MAX_REELS),
                inside = board->inside;
    struct rect tag = {clamp32(cell.x + (cell.w - w) / 2, inside.x, inside.x + inside.w - w),
                       min32(cell.y + cell.h - h / 2, inside.y + inside.h - h), w, h};
    ui_round_fill(scene, tag, h / 2, RGB(0x14121f));
    color tint = color_readable_on(color_of(snapshot, win), RGB(0x14121f), 7);
    ui_round_outline(scene, tag, h / 2, scene_units(scene, 0.45), tint);
    scene_figure(scene, rect_inset(tag, h / 4, 0),
                 (struct text_style){font_for(FONT_BOLD), scaled(h, 0.52), WHITE, ALIGN_CENTER},
                 amount.text);
}

void reels_view_grid(const struct reels_snapshot *snapshot, struct scene *scene, struct rect frame)
{
    const struct machine *machine = snapshot->livery->machine;
    int32_t rim = rim_of(machine, frame), reels = (int32_t)machine->reels,
            rows = (int32_t)machine->rows;
    struct board board = {machine,
                          .cell = {(frame.w - 2 * rim) / reels, (frame.h - 2 * rim) / rows}};
    board.inside = rect_centered(frame, board.cell.w * reels, board.cell.h * rows);
    frame = rect_inset(board.inside, -rim, -rim);
    double glow = snapshot->slot.is_in_round ? 0.9 : slot_shine(&snapshot->slot);
    ui_glow(scene, frame, rim, scene_units(scene, 2.6), color_fade(snapshot->theme->accent, glow));
    reels_draw_frame(scene, machine, frame, rim);

    struct placement placement = scene_unmirror(scene, frame);
    struct rect clip = scene_clip(scene, board.inside);
    color seam = color_mix(machine->look.drum, machine->look.rim, 0.3);
    for (int32_t reel = 1, width = max32(1, rim / 6); reel < reels; reel++)
        scene_fill(scene,
                   (struct rect){cell_at(&board, reel, 0).x - width / 2, board.inside.y, width,
                                 board.inside.h},
                   seam);
    draw_symbols(snapshot, scene, &board, draw_wins(snapshot, scene, &board));
    reels_draw_shade(scene, board.inside, board.cell.h / 7, 0.7);
    const struct show *show = &snapshot->slot.show;
    if (show->traced && show->traced->pays > 0 && show->traced->cells &&
        (show->traced_for >= TRACING_MS / 2 || scene->context.is_calm))
        draw_amount(snapshot, scene, &board);
    scene_unclip(scene, clip);
    scene_restore(scene, placement);
}
