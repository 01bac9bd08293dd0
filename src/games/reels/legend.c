#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

/* How the wins are set out: the grid that gives the largest pictures. */
struct arrangement {
    int32_t columns, rows, icon;
    bool is_stacked; /* the amount under the pictures, else beside them */
};

/* A cell's size, in pictures. */
static const double amount_width = 2.3, stacked_height = 2.6, inline_height = 1.25;

/* A stacked cell adds the win's name, which is worth a little size if it can be read. */
static int32_t merit(const struct arrangement *grid, int32_t legible)
{
    return grid->icon * (!grid->is_stacked ? 5 : grid->icon >= legible ? 6 : 3);
}

static int32_t cell_gap(const struct scene *scene)
{
    return scene_units(scene, 1.1);
}

static struct arrangement arrange(const struct machine *machine, const struct scene *scene,
                                  struct rect area)
{
    int32_t gap = cell_gap(scene), legible = max32(24, scene_units(scene, 6));
    struct arrangement best = {1, 1, 0, false};
    int32_t count = (int32_t)machine->win_count;
    double pictures = (double)machine->reels + 0.35;
    for (int32_t columns = 1; columns <= count; columns++) {
        int32_t rows = (count + columns - 1) / columns;
        struct rect cell = layout_row(layout_column(area, columns, gap, 0), rows, gap, 0);
        int32_t stacked = (int32_t)fmin(cell.w / pictures, cell.h / stacked_height);
        int32_t beside = (int32_t)fmin(cell.w / (pictures + amount_width), cell.h / inline_height);
        const struct arrangement options[] = {{columns, rows, stacked, true},
                                              {columns, rows, beside, false}};
        for (size_t i = 0; i < 2; i++)
            if (merit(&options[i], legible) > merit(&best, legible))
                best = options[i];
    }
    best.icon = min32(best.icon, scene_units(scene, 11));
    return best;
}

int32_t reels_legend_icon(const struct machine *machine, const struct scene *scene,
                          struct rect area)
{
    return arrange(machine, scene, area).icon;
}

/* Some symbol to stand for "any one symbol": the one that won, else an ordinary one. */
static uint16_t example_symbol(const struct reels_snapshot *snapshot, const struct machine_win *win)
{
    const struct machine *machine = snapshot->livery->machine;
    const uint16_t *line = snapshot->slot.line.symbols;
    for (size_t i = 0; win == snapshot->win && i < machine->reels; i++)
        for (size_t j = 0; j < i; j++)
            if (line[i] == line[j] &&
                snapshot->winning_windows >> i & snapshot->winning_windows >> j & 1)
                return line[i];
    size_t first = (size_t)(win - machine->wins);
    for (size_t i = 0; i < machine->symbol_count; i++)
        if (machine->symbols[(first + i) % machine->symbol_count].role == ROLE_PLAIN)
            return (uint16_t)((first + i) % machine->symbol_count);
    return 0;
}

static void draw_choices(struct scene *scene, const struct livery *livery, struct rect square,
                         uint32_t symbols)
{
    int32_t count = __builtin_popcount(symbols);
    int32_t across = (int32_t)ceil(sqrt(count));
    int32_t side = count == 2 ? scaled(square.w, 0.62) : square.w / max32(1, across);
    int32_t step = across > 1 ? (square.w - side) / (across - 1) : 0;
    for (int32_t i = 0; symbols; i++, symbols &= symbols - 1) {
        int32_t row = count == 2 ? i : i / across;
        reels_draw_symbol(
            scene, livery,
            (struct rect){square.x + i % across * step, square.y + row * step, side, side},
            (uint16_t)__builtin_ctz(symbols));
    }
}

static void draw_entry(struct scene *scene, const struct reels_snapshot *snapshot,
                       struct rect square, const struct machine_win *win, size_t reel)
{
    const struct livery *livery = snapshot->livery;
    const struct theme *theme = &livery->theme;
    if (win->entries[reel].kind == MATCH_SYMBOLS) {
        draw_choices(scene, livery, square, win->entries[reel].symbols);
    } else if (win->entries[reel].kind == MATCH_SAME) {
        reels_draw_symbol(scene, livery, square, example_symbol(snapshot, win));
        int32_t side = max32(5, scaled(square.w, 0.38));
        struct rect tag = {square.x + square.w - side, square.y + square.h - side, side, side};
        ui_icon(scene, tag, ICON_DISC, theme->ink);
        ui_icon(scene, tag, ICON_EQUALS, theme->panel);
    } else {
        ui_icon(scene, rect_inset(square, square.w / 5, square.w / 5), ICON_RING,
                color_fade(theme->faint_ink, 0.4));
    }
}

static void draw_name(struct scene *scene, const struct theme *theme, struct rect rect,
                      const struct machine_win *win)
{
    if (rect.h < max32(12, scene_units(scene, 3)))
        return;
    char name[SLOT_NAME_SIZE];
    TEXT_COPY(name, win->name);
    for (char *c = name; *c; c++)
        if (*c == '-' || *c == '_')
            *c = ' ';
    text_capitalise(name);
    scene_text(scene, rect, ui_body(scaled(rect.h, 0.48), theme->faint_ink, ALIGN_CENTER), name);
}

static void draw_win(struct scene *scene, const struct reels_snapshot *snapshot,
                     const struct arrangement *grid, struct rect cell,
                     const struct machine_win *win)
{
    const struct theme *theme = &snapshot->livery->theme;
    int32_t reels = (int32_t)snapshot->livery->machine->reels;
    bool is_lit = win == snapshot->win && snapshot->slot.is_at_same_bet;
    int32_t radius = min32(scene_units(scene, 1.8), cell.h / 4);
    if (is_lit)
        ui_glow(scene, cell, radius, scene_units(scene, 2),
                color_fade(theme->accent, 0.8 * slot_shine(&snapshot->slot)));
    ui_round_fill(scene, cell, radius, is_lit ? theme->button : color_fade(theme->panel, 0.72));
    ui_round_outline(scene, cell, radius, scene_units(scene, is_lit ? 0.5 : 0.2),
                     is_lit ? theme->accent : theme->edge);

    int32_t icon = grid->icon;
    struct text_style amount = {font_for(FONT_BOLD), scaled(icon, 0.52),
                                is_lit ? theme->ink : theme->highlight, ALIGN_CENTER};
    struct rect pictures;
    if (grid->is_stacked) {
        cell = rect_centered(cell, cell.w - icon / 4, scaled(icon, stacked_height - 0.15));
        struct rect name = cut_top(&cell, scaled(icon, 0.55), 0);
        draw_name(scene, theme, name, win);
        pictures = cut_top(&cell, icon, 0);
    } else {
        cell = rect_centered(cell, min32(cell.w - icon * 2 / 5, icon * (reels + 3)), cell.h);
        amount.cap = max32(6, amount.cap);
        pictures = cut_left(&cell, icon * reels, icon / 8);
        amount.align = ALIGN_RIGHT;
    }
    pictures = rect_centered(pictures, icon * reels, icon);
    for (int32_t reel = 0; reel < reels; reel++)
        draw_entry(scene, snapshot, layout_column(pictures, reels, 0, reel), win, (size_t)reel);
    scene_text(scene, cell, amount, shown_money(money_times(win->pays, snapshot->slot.bet)).text);
}

void reels_view_legend(const struct reels_snapshot *snapshot, struct scene *scene, struct rect area)
{
    const struct machine *machine = snapshot->livery->machine;
    int32_t gap = cell_gap(scene);
    struct arrangement grid = arrange(machine, scene, area);
    int32_t count = (int32_t)machine->win_count;
    for (int32_t i = 0; i < count; i++) {
        /* A short row goes first, and is stretched: the best wins get the most room. */
        int32_t short_by = grid.columns * grid.rows - count;
        int32_t row = (i + short_by) / grid.columns;
        struct rect line = layout_row(area, grid.rows, gap, row);
        struct rect cell =
            row == 0 ? layout_column(line, grid.columns - short_by, gap, i)
                     : layout_column(line, grid.columns, gap, (i + short_by) % grid.columns);
        draw_win(scene, snapshot, &grid, cell, &machine->wins[i]);
    }
}
