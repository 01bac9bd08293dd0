#include <kioskade/ui/widgets.h>

static const color paper[] = {RGB(0xff6a7e), RGB(0xe22a4e), RGB(0xa8123a)};
static const color ribbon[] = {RGB(0xfff0a8), RGB(0xffc83d), RGB(0xd88a12)};

static void paint_block(const struct canvas *unit, double x, double y, double w, double h,
                        const color *stops)
{
    canvas_round_rect(unit, x, y, w, h, stops == paper ? 0.035 : 0.005);
    canvas_gradient(unit, y, y + h, stops, 3);
    cairo_fill(unit->cr);
}

/* One loop of the bow, to the left or the right. */
static void paint_loop(const struct canvas *unit, double side)
{
    cairo_move_to(unit->cr, 0.5, 0.3);
    cairo_curve_to(unit->cr, 0.5 + side * 0.08, 0.02, 0.5 + side * 0.34, 0.06, 0.5 + side * 0.26,
                   0.22);
    cairo_curve_to(unit->cr, 0.5 + side * 0.22, 0.29, 0.5 + side * 0.1, 0.3, 0.5, 0.3);
    canvas_gradient(unit, 0.06, 0.34, ribbon, 3);
    cairo_set_line_width(unit->cr, 0.065);
    cairo_set_line_join(unit->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(unit->cr);
}

static void paint_gift_box(const struct canvas *canvas, const struct art *art)
{
    (void)art;
    const struct canvas unit = {canvas->cr, 1, 1};
    cairo_scale(canvas->cr, canvas->w, canvas->h);
    paint_loop(&unit, -1);
    paint_loop(&unit, 1);
    paint_block(&unit, 0.15, 0.44, 0.7, 0.51, paper);
    paint_block(&unit, 0.42, 0.44, 0.16, 0.51, ribbon);
    cairo_rectangle(canvas->cr, 0.15, 0.48, 0.7, 0.055);
    canvas_color(&unit, color_fade(BLACK, 0.25));
    cairo_fill(canvas->cr);
    paint_block(&unit, 0.09, 0.31, 0.82, 0.18, paper);
    paint_block(&unit, 0.41, 0.31, 0.18, 0.18, ribbon);
}

void ui_gift_box(struct scene *scene, struct rect square)
{
    scene_art(scene, square, (struct art){.paint = paint_gift_box}, WHITE);
}
