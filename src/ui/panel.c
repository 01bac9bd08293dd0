#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

#include <math.h>

struct text_style ui_heading(const struct theme *theme, int32_t cap, color tint)
{
    return (struct text_style){theme->font ? theme->font : font_for(theme->title_font), cap, tint,
                               ALIGN_CENTER};
}

struct text_style ui_body(int32_t cap, color tint, enum text_align align)
{
    /* Thin strokes dissolve at small sizes. */
    return (struct text_style){font_for(cap < 12 ? FONT_BOLD : FONT_TEXT), cap, tint, align};
}

struct rect ui_footer(const struct scene *scene)
{
    struct rect area =
        rect_inset(scene_bounds(scene), scene_units(scene, 3), scene_units(scene, 1.8));
    return cut_bottom(&area, max32(12, scene_units(scene, 5)), 0);
}

struct rect ui_content(const struct scene *scene)
{
    struct rect area =
        rect_inset(scene_bounds(scene), scene_units(scene, 3), scene_units(scene, 3));
    if (scene->context.has_footer)
        area.h = ui_footer(scene).y - scene_units(scene, 1.6) - area.y;
    return area;
}

int32_t ui_gap(const struct scene *scene)
{
    return scene_units(scene, 2.2);
}

static void paint_backdrop(const struct canvas *canvas, const struct art *art)
{
    canvas_gradient(canvas, 0, canvas->h, art->args, 2);
    cairo_paint(canvas->cr);
}

void ui_backdrop(struct scene *scene, const struct theme *theme)
{
    struct rect all = scene_bounds(scene);
    scene->is_serif = theme->title_font == FONT_SERIF;
    if (theme->backdrop_top == theme->backdrop_bottom) {
        scene_fill(scene, all, theme->backdrop_top);
        return;
    }
    struct art art = {paint_backdrop, .args = {theme->backdrop_top, theme->backdrop_bottom}};
    scene_tiles(scene, all, (struct size){64, all.h}, art, WHITE);
}

static void paint_round(const struct canvas *canvas, const struct art *art)
{
    double radius = art->args[0], width = art->args[1];
    canvas_round_rect(canvas, 0, 0, canvas->w, canvas->h, radius);
    if (width > 0)
        canvas_round_rect(canvas, width, width, canvas->w - 2 * width, canvas->h - 2 * width,
                          radius - width);
    cairo_set_fill_rule(canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(canvas->cr);
}

void ui_round_outline(struct scene *scene, struct rect rect, int32_t radius, int32_t width,
                      color tint)
{
    struct art art = {paint_round, true, .args = {(uint32_t)radius, (uint32_t)width}};
    int32_t inset = max32(1, max32(radius, width));
    scene_slices(scene, rect, (struct size){inset, inset}, art, tint);
}

void ui_round_fill(struct scene *scene, struct rect rect, int32_t radius, color tint)
{
    ui_round_outline(scene, rect, radius, 0, tint);
}

static void paint_glow(const struct canvas *canvas, const struct art *art)
{
    double radius = art->args[0], spread = art->args[1];
    int rings = (int)fmin(spread, 20);
    cairo_set_fill_rule(canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_operator(canvas->cr, CAIRO_OPERATOR_ADD);
    for (int ring = 0; ring < rings; ring++) {
        for (int side = 0; side < 2; side++) {
            double in = spread * (ring + side) / rings + (side && ring == rings - 1);
            canvas_round_rect(canvas, in, in, canvas->w - 2 * in, canvas->h - 2 * in,
                              radius + spread - in);
        }
        canvas_color(canvas, color_fade(WHITE, pow((ring + 1.0) / rings, 2.2)));
        cairo_fill(canvas->cr);
    }
}

void ui_glow(struct scene *scene, struct rect rect, int32_t radius, int32_t spread, color tint)
{
    struct art art = {paint_glow, true, .args = {(uint32_t)radius, (uint32_t)spread}};
    int32_t inset = radius + spread + 1;
    scene_slices(scene, rect_inset(rect, -spread, -spread), (struct size){inset, inset}, art, tint);
}

void ui_panel(struct scene *scene, struct rect rect, const struct theme *theme)
{
    int32_t radius = scene_units(scene, theme->flat ? 0.8 : 2.2);
    ui_round_fill(scene, rect, radius, theme->panel);
    ui_round_outline(scene, rect, radius, scene_units(scene, 0.25), theme->edge);
}

static void paint_sheet(const struct canvas *canvas, const struct art *art)
{
    canvas_round_rect(canvas, 0, 0, canvas->w, canvas->h, art->args[2]);
    canvas_gradient(canvas, 0, canvas->h, art->args, 2);
    cairo_fill(canvas->cr);
}

void ui_sheet(struct scene *scene, struct rect rect, int32_t radius, color top, color bottom)
{
    struct art art = {paint_sheet, .args = {top, bottom, (uint32_t)radius}};
    scene_slices(scene, rect, (struct size){radius, 0}, art, WHITE);
}

static void paint_halo(const struct canvas *canvas, const struct art *art)
{
    (void)art;
    cairo_scale(canvas->cr, canvas->w, canvas->h);
    canvas_radial(canvas, 0.5, 0.5, 0.5, WHITE, color_fade(WHITE, 0));
    cairo_paint(canvas->cr);
}

void ui_halo(struct scene *scene, struct rect square, color tint)
{
    scene_art(scene, square, (struct art){.paint = paint_halo, .is_mask = true}, tint);
}

void ui_readout(struct scene *scene, struct rect rect, const struct theme *theme,
                const char *caption, const char *figure, color tint)
{
    ui_panel(scene, rect, theme);
    struct rect inside = rect_inset(rect, scene_units(scene, 1.6), scaled(rect.h, 0.07));
    struct rect top = cut_top(&inside, max32(9, scaled(inside.h, 0.36)), 0);
    struct text_style style = {font_for(FONT_BOLD), max32(6, scene_units(scene, 2.3)),
                               theme->faint_ink, ALIGN_CENTER};
    scene_text(scene, top, style, caption);
    scene_figure(scene, inside,
                 (struct text_style){font_for(theme->flat ? FONT_SERIF : FONT_BOLD),
                                     scaled(inside.h, 0.66), tint, ALIGN_CENTER},
                 figure);
}
