#include "art.h"

#include <kioskade/ui/layout.h>

#include <math.h>

const struct theme crosssum_theme = {
    .backdrop_top = BLACK,
    .backdrop_bottom = BLACK,
    .panel = RGB(0x0a0c0c),
    .edge = RGB(0x2e3534),
    .ink = RGB(0xf4f6f5),
    .faint_ink = RGB(0x94a09d),
    .accent = RGB(0x2bffc0),
    .accent_ink = RGB(0x00140e),
    .highlight = RGB(0x2bffc0),
    .button = RGB(0x0a0c0c),
    .title_font = FONT_SERIF,
    .flat = true,
};

static const struct theme *const theme = &crosssum_theme;

struct rect crosssum_fit_grid(struct rect area, int32_t size)
{
    return rect_centered(area, area.w / size * size, area.h / size * size);
}

struct rect crosssum_cell(struct rect area, const struct grid *grid, struct place place)
{
    int32_t w = area.w / grid->size, h = area.h / grid->size;
    return (struct rect){area.x + place.column * w, area.y + place.row * h, w, h};
}

static struct rect run_rect(struct rect area, const struct grid *grid, struct run run)
{
    return rect_union(crosssum_cell(area, grid, run.from), crosssum_cell(area, grid, run.to));
}

void crosssum_draw_grid(struct scene *scene, struct rect area, const struct grid *grid,
                        const struct grid_marks *marks)
{
    struct rect first = crosssum_cell(area, grid, (struct place){0, 0});
    int32_t side = min32(first.w, first.h);
    int32_t pad = max32(1, side / 28), radius = max32(2, side / 9), line = max32(1, side / 26);
    int32_t cells = grid->size * grid->size;
    struct placement placement = scene_unmirror(scene, area);
    for (int32_t i = 0; i < cells; i += 2)
        ui_round_fill(
            scene,
            rect_inset(crosssum_cell(area, grid, (struct place){i / grid->size, i % grid->size}),
                       pad, pad),
            radius, RGB(0x171b1b));

    if (marks->judged) {
        struct rect band = rect_inset(run_rect(area, grid, *marks->judged), pad, pad);
        ui_round_fill(scene, band, radius, color_fade(marks->judged_tint, 0.2));
        ui_round_outline(scene, band, radius, line, marks->judged_tint);
    }
    struct rect chosen = {0};
    if (marks->chosen) {
        chosen = run_rect(area, grid, *marks->chosen);
        ui_glow(scene, rect_inset(chosen, pad, pad), radius, side / 7 + 1,
                color_fade(theme->accent, 0.5));
        ui_round_fill(scene, rect_inset(chosen, pad, pad), radius, theme->accent);
    }
    if (marks->hint) {
        struct rect cell = rect_inset(crosssum_cell(area, grid, *marks->hint), pad, pad);
        ui_glow(scene, cell, radius, side / 7 + 1, color_fade(theme->accent, 0.7));
        ui_round_outline(scene, cell, radius, line * 3 / 2, theme->accent);
    }

    for (int32_t i = 0; i < cells; i++) {
        struct place place = {i / grid->size, i % grid->size};
        const struct cell *cell = &grid->cells[place.row][place.column];
        struct rect rect = crosssum_cell(area, grid, place);
        struct math math;
        cell_format(cell, math.text, sizeof(math.text));
        color ink = rect_covers(chosen, rect) ? theme->accent_ink
                    : cell->sign              ? color_mix(theme->faint_ink, theme->ink, 0.25)
                                              : theme->ink;
        crosssum_draw_math(scene, rect_inset(rect, pad + side / 16, pad), scaled(side, 0.46), ink,
                           ALIGN_CENTER, &math);
    }
    scene_restore(scene, placement);
}

static void paint_tally(const struct canvas *canvas, const struct art *art)
{
    uint32_t count = art->args[0], gates = (count + 4) / 5;
    double last = count % 5 ? count % 5 : 4;
    double step = floor(fmax(2, fmin(canvas->h * 0.34, canvas->w / (gates * 6))));
    double width = fmax(1, floor(step / 3));
    double left = floor((canvas->w - step * ((gates - 1) * 6 + last - 1)) / 2) + width / 2;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t gate = i / 5;
        double x = left + step * (gate * 6 + i % 5);
        if (i % 5 == 4) {
            cairo_move_to(canvas->cr, x - step * 4.7, canvas->h * 0.78);
            cairo_line_to(canvas->cr, x - step * 0.3, canvas->h * 0.22);
        } else {
            cairo_move_to(canvas->cr, x, 0);
            cairo_line_to(canvas->cr, x, canvas->h);
        }
    }
    cairo_set_line_width(canvas->cr, width);
    cairo_stroke(canvas->cr);
}

void crosssum_draw_tally(struct scene *scene, struct rect rect, int32_t count, color tint)
{
    if (count > 0)
        scene_art(scene, rect, (struct art){paint_tally, true, .args = {(uint32_t)count}}, tint);
}

static void paint_logo(const struct canvas *canvas, const struct art *art)
{
    const struct font *font = font_for(FONT_SERIF);
    double first = font_width(font, 1, "Cross"), all = first + font_width(font, 1, "Sum");
    double cap = fmin(canvas->h / 1.5, canvas->w / (all + 0.2));
    double x = (canvas->w - all * cap) / 2 + (art->args[0] ? first * cap : 0);
    font_outline(font, canvas, x, (canvas->h + cap) / 2, cap, art->args[0] ? "Sum" : "Cross");
    cairo_fill(canvas->cr);
}

void crosssum_draw_logo(struct scene *scene, struct rect rect)
{
    for (uint32_t half = 0; half < 2; half++)
        scene_art(scene, rect, (struct art){paint_logo, true, .args = {half}},
                  half ? theme->accent : theme->ink);
}
