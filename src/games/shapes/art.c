#include "art.h"

#include <kioskade/ui/layout.h>

#include <math.h>

const struct theme shapes_theme = {
    .backdrop_top = RGB(0x2f1c86),
    .backdrop_bottom = RGB(0x130b3d),
    .panel = RGB(0x150c44),
    .edge = RGB(0x4b3aa8),
    .ink = RGB(0xfffaf0),
    .faint_ink = RGB(0xb4a8f0),
    .accent = RGB(0xffcf2e),
    .accent_ink = RGB(0x2a1460),
    .highlight = RGB(0xffcf2e),
    .button = RGB(0x5140c4),
    .title_font = FONT_HEAVY,
};

color hue_on_card(uint32_t hue)
{
    static const color colors[HUE_COUNT] = {RGB(0xd61c36), RGB(0x0e69dc), RGB(0x06803f),
                                            RGB(0x922fd6)};
    return colors[hue];
}

color hue_on_dark(uint32_t hue)
{
    static const color colors[HUE_COUNT] = {RGB(0xff5566), RGB(0x45a6ff), RGB(0x35dc8c),
                                            RGB(0xc879ff)};
    return colors[hue];
}

/* In a square from -1 to 1. */
static void trace_shape(const struct canvas *canvas, uint32_t shape)
{
    cairo_save(canvas->cr);
    if (shape <= SHAPE_LEFT) {
        cairo_rotate(canvas->cr, shape * TAU / 4);
        canvas_polygon(canvas, (const double[]){0, -1.04, 1.08, 0.84, -1.08, 0.84}, 3, 0.24);
    } else if (shape == SHAPE_SQUARE) {
        canvas_round_rect(canvas, -0.84, -0.84, 1.68, 1.68, 0.14);
    } else if (shape == SHAPE_CIRCLE) {
        canvas_circle(canvas, 0, 0, 0.93);
    } else {
        canvas_polygon(canvas, (const double[]){0, -1.06, 0.94, 0, 0, 1.06, -0.94, 0}, 4, 0.17);
    }
    cairo_restore(canvas->cr);
}

/* Whole pixels, so that stripes stay distinct however small the figure is. */
static void fill_stripes(const struct canvas *canvas)
{
    double stripe = fmax(1, round(canvas->w / (canvas->w < 80 ? 11 : 19)));
    double middle = floor((canvas->h - stripe) / 2);
    for (int i = -12; i <= 12; i++)
        cairo_rectangle(canvas->cr, 0, middle + 2 * i * stripe, canvas->w, stripe);
    cairo_fill(canvas->cr);
}

/* A canvas taller than it is wide has room for the blur of speed. */
static void paint_figure(const struct canvas *canvas, const struct art *art)
{
    cairo_t *cr = canvas->cr;
    cairo_save(cr);
    cairo_save(cr);
    cairo_translate(cr, canvas->w / 2, canvas->h / 2);
    cairo_scale(cr, canvas->w / 2, canvas->w / 2);
    trace_shape(canvas, art->args[0]);
    cairo_restore(cr);
    if (art->args[1] == SHADING_FILLED) {
        cairo_fill(cr);
    } else {
        cairo_clip_preserve(cr);
        cairo_set_line_width(cr, fmax(2.6, canvas->w * (canvas->w < 80 ? 0.2 : 0.15)));
        cairo_stroke(cr);
        if (art->args[1] == SHADING_SHADED)
            fill_stripes(canvas);
    }
    cairo_restore(cr);
    if (canvas->h > canvas->w)
        canvas_smear(canvas, canvas->h - canvas->w);
}

void shapes_draw_figure(struct scene *scene, struct rect square, uint32_t shape, uint32_t shading,
                        color tint)
{
    scene_art(scene, square, (struct art){paint_figure, true, .args = {shape, shading}}, tint);
}

static void paint_backdrop(const struct canvas *canvas, const struct art *art)
{
    canvas_gradient(canvas, 0, canvas->h, art->args, 2);
    cairo_paint(canvas->cr);
    canvas_color(canvas, 0x12ffffff);
    double step = canvas->w / 2;
    for (uint32_t row = 0; row * step < canvas->h + step; row++) {
        cairo_save(canvas->cr);
        cairo_translate(canvas->cr, step * (row % 2 + 0.5), step * (row + 0.3));
        cairo_scale(canvas->cr, step * 0.27, step * 0.27);
        trace_shape(canvas, row * 5 % SHAPE_COUNT);
        cairo_restore(canvas->cr);
        cairo_fill(canvas->cr);
    }
}

void shapes_draw_backdrop(struct scene *scene)
{
    struct rect all = scene_bounds(scene);
    struct art art = {paint_backdrop,
                      .args = {shapes_theme.backdrop_top, shapes_theme.backdrop_bottom}};
    scene_tiles(scene, all, (struct size){max32(16, scene_units(scene, 10)), all.h}, art, WHITE);
}

static void paint_logo(const struct canvas *canvas, const struct art *art)
{
    (void)art;
    static const char letters[][2] = {"S", "H", "A", "P", "E", "S"};
    const color inks[] = {hue_on_dark(HUE_RED),  shapes_theme.accent,     hue_on_dark(HUE_GREEN),
                          hue_on_dark(HUE_BLUE), hue_on_dark(HUE_PURPLE), RGB(0xff9a3c)};
    const struct font *font = font_for(FONT_HEAVY);
    double width = font_width(font, 1, "SHAPES") + 0.25;
    double cap = fmin(canvas->h / 1.5, canvas->w / (width + 0.4));
    double x = (canvas->w - width * cap) / 2;
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(canvas->cr, cap * 0.16);
    for (int i = 0; i < 6; i++) {
        double y = (canvas->h + cap) / 2 + cap * (i % 2 ? -0.09 : 0.01);
        for (int depth = 2; depth >= 0; depth--)
            font_outline(font, canvas, x, y + depth * cap * 0.05, cap, letters[i]);
        canvas_color(canvas, RGB(0x0d0630));
        cairo_stroke(canvas->cr);
        font_outline(font, canvas, x, y, cap, letters[i]);
        canvas_gradient(canvas, y - cap, y,
                        (const color[]){color_mix(inks[i], WHITE, 0.4), inks[i]}, 2);
        cairo_fill(canvas->cr);
        x += font_width(font, cap, letters[i]) + cap * 0.03;
    }
}

void shapes_draw_logo(struct scene *scene, struct rect rect)
{
    scene_art(scene, layout_fit(rect, 3.8), (struct art){.paint = paint_logo}, WHITE);
}

static void paint_fan(const struct canvas *canvas, const struct art *art)
{
    (void)art;
    static const struct {
        double lean;
        uint32_t shape, hue, shading;
    } cards[] = {{-1, SHAPE_CIRCLE, HUE_BLUE, SHADING_SHADED},
                 {1, SHAPE_DIAMOND, HUE_GREEN, SHADING_OUTLINED},
                 {0, SHAPE_UP, HUE_RED, SHADING_FILLED}};
    double w = canvas->w * 0.36, h = w * 1.45;
    for (int i = 0; i < 3; i++) {
        cairo_save(canvas->cr);
        cairo_translate(canvas->cr, canvas->w * (0.5 + cards[i].lean * 0.26),
                        canvas->h * (0.44 + fabs(cards[i].lean) * 0.08));
        cairo_rotate(canvas->cr, cards[i].lean * 0.22);
        canvas_round_rect(canvas, -w * 0.525, -h * 0.5, w * 1.05, h * 1.05, w * 0.12);
        canvas_color(canvas, 0x500d0630);
        cairo_fill(canvas->cr);
        canvas_round_rect(canvas, -w / 2, -h / 2, w, h, w * 0.1);
        canvas_color(canvas, CARD_CREAM);
        cairo_fill(canvas->cr);

        double side = w * (cards[i].lean == 0 ? 0.76 : 0.62);
        cairo_translate(canvas->cr, cards[i].lean * w * 0.1 - side / 2, -side / 2);
        canvas_color(canvas, hue_on_card(cards[i].hue));
        paint_figure(&(struct canvas){canvas->cr, side, side},
                     &(struct art){.args = {cards[i].shape, cards[i].shading}});
        cairo_restore(canvas->cr);
    }
}

void shapes_draw_fan(struct scene *scene, struct rect rect)
{
    scene_art(scene, layout_fit(rect, 1.5), (struct art){.paint = paint_fan}, WHITE);
}

void shapes_draw_blank_card(struct scene *scene, struct rect card)
{
    int32_t radius = scaled(card.w, 0.08);
    int32_t edge = max32(1, scaled(card.w, 0.022));
    ui_round_fill(scene, card, radius, RGB(0xd9bf94));
    ui_round_fill(scene, (struct rect){card.x, card.y, card.w, card.h - edge}, radius, CARD_CREAM);
}

static const char *const hue_names[HUE_COUNT] = {TR_LATER("RED"), TR_LATER("BLUE"),
                                                 TR_LATER("GREEN"), TR_LATER("PURPLE")};

void shapes_draw_card_face(struct scene *scene, struct rect card, uint16_t value, bool blurred)
{
    uint32_t hue = card_value(value, ATTRIBUTE_COLOR);
    int32_t side = min32(scaled(card.w, 0.76), scaled(card.h, 0.62));
    int32_t label = max32(12, scaled(side, 0.24));
    struct rect both = rect_centered(card, side, side + label + (card.h - side - label) / 5);
    struct rect figure = cut_top(&both, side, 0);
    if (blurred)
        figure = rect_inset(figure, 0, -scaled(side, 0.16));
    shapes_draw_figure(scene, figure, card_value(value, ATTRIBUTE_SHAPE),
                       card_value(value, ATTRIBUTE_SHADING), hue_on_card(hue));
    if (blurred || card.w < scene_least_cap(scene) * 10)
        return;
    struct rect name = {card.x + card.w / 16, both.y + both.h - label, card.w * 7 / 8, label};
    scene_text(scene, name, ui_heading(&shapes_theme, scaled(label, 0.56), hue_on_card(hue)),
               tr(hue_names[hue]));
}

void shapes_draw_small_card(struct scene *scene, struct rect square, uint16_t value)
{
    uint32_t hue = card_value(value, ATTRIBUTE_COLOR);
    shapes_draw_blank_card(scene, square);
    struct rect face = rect_inset(square, square.w / 20, square.w / 16), above = face;
    struct rect name = cut_bottom(&above, scaled(face.h, 0.28), 0);
    struct text_style style = ui_heading(&shapes_theme, scaled(name.h, 0.6), hue_on_card(hue));
    bool is_named = style.cap >= scene_least_cap(scene) &&
                    text_is_legible(scene, name, style, tr(hue_names[hue]));
    if (is_named)
        scene_text(scene, name, style, tr(hue_names[hue]));
    shapes_draw_figure(scene, layout_fit(is_named ? above : rect_inset(face, face.w / 16, 0), 1),
                       card_value(value, ATTRIBUTE_SHAPE), card_value(value, ATTRIBUTE_SHADING),
                       hue_on_card(hue));
}
