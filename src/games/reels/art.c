#include "art.h"

#include <kioskade/ui/layout.h>

#include <math.h>

struct livery livery_make(const struct machine *machine)
{
    const struct machine_look *look = &machine->look;
    struct livery livery = {machine,
                            theme_make(look->background, look->accent, look->text, look->rim)};
    livery.theme.font = look->font;
    return livery;
}

void reels_draw_logo(struct scene *scene, const struct livery *livery, struct rect rect)
{
    const struct machine *machine = livery->machine;
    const struct picture *logo = machine->look.logo;
    ui_logo(scene, rect, &livery->theme, logo,
            machine->look.shows_name || picture_has_failed(logo) ? machine->name : "");
}

static void paint_stars(const struct canvas *canvas, const struct art *art)
{
    (void)art;
    struct random random = random_seeded(11);
    for (int i = 0; i < 90; i++) {
        double radius = fmax(0.55, canvas->w * (0.0014 + 0.0012 * (i % 3)));
        double y = canvas->h * random_between(&random, 10, 990) / 1000;
        double x = canvas->w * random_between(&random, 10, 990) / 1000;
        canvas_circle(canvas, x, y, radius);
        canvas_color(canvas, color_fade(WHITE, random_between(&random, 30, 100) / 100.0));
        cairo_fill(canvas->cr);
    }
}

/* The faint stars are one repeated patch of sky, so that they cost a frame next to nothing. */
void reels_draw_stars(struct scene *scene, struct rect area, int32_t bright)
{
    static const color tints[] = {WHITE, RGB(0xbcd4ff), RGB(0xffe6b0)};
    int32_t patch = scene_units(scene, 47);
    scene_tiles(scene, area, (struct size){patch, patch},
                (struct art){.paint = paint_stars, .is_mask = true}, RGB(0xdce8ff));
    struct random random = random_seeded(5);
    for (int32_t i = 0; i < bright; i++) {
        int32_t side = scene_units(scene, 1.6 + i % 2);
        int32_t x = area.x + random_between(&random, 0, max32(0, area.w - side));
        int32_t y = area.y + random_between(&random, 0, max32(0, area.h - side));
        ui_icon(scene, (struct rect){x, y, side, side}, ICON_SPARKLE, tints[i % 3]);
    }
}

static void paint_backdrop(const struct canvas *canvas, const struct art *art)
{
    const struct machine_look *look = art->subject;
    canvas_color(canvas, look->background);
    cairo_paint(canvas->cr);
    picture_cover(art->picture, canvas, 0.5, 0.5);
}

void reels_draw_backdrop(struct scene *scene, const struct livery *livery)
{
    const struct machine_look *look = &livery->machine->look;
    if (look->picture)
        scene_art(scene, scene_bounds(scene),
                  (struct art){paint_backdrop, .subject = look, .picture = look->picture}, WHITE);
    else
        ui_backdrop(scene, &livery->theme);
    if (look->has_stars)
        reels_draw_stars(scene, scene_bounds(scene), 24);
}

static void paint_rim(const struct canvas *canvas, const struct art *art)
{
    color metal = art->args[0];
    color bright = color_mix(metal, WHITE, 0.7), dark = color_mix(metal, RGB(0x2a1200), 0.7);
    double width = art->args[1];
    const struct {
        double inset;
        color stops[6];
    } bands[] = {
        {0, {bright, metal, dark, metal, dark, dark}},
        {0.16,
         {bright, metal, color_mix(metal, dark, 0.45), bright, metal, color_mix(metal, dark, 0.6)}},
        {0.68, {dark, dark, dark, metal, metal, bright}},
        {0.86, {RGB(0x140a02), RGB(0x140a02), dark, dark, RGB(0x140a02), RGB(0x140a02)}},
    };
    for (int i = 0; i < 4; i++) {
        double in = width * bands[i].inset;
        canvas_round_rect(canvas, in, in, canvas->w - 2 * in, canvas->h - 2 * in,
                          width * 1.35 - in * 1.2);
        canvas_gradient(canvas, 0, canvas->h, bands[i].stops, 6);
        cairo_fill(canvas->cr);
    }
}

/* How much of the drum is in shadow, from its edge inwards. */
static void paint_shade(const struct canvas *canvas, const struct art *art)
{
    color stops[9];
    for (int i = 0; i < 9; i++)
        stops[i] = color_fade(WHITE, 0.88 * pow(1 - i / 8.0, 2.1));
    canvas_gradient(canvas, art->args[0] ? canvas->h : 0, art->args[0] ? 0 : canvas->h, stops, 9);
    cairo_paint(canvas->cr);
}

static void draw_drum(struct scene *scene, const struct livery *livery, struct rect window,
                      const struct reel_pose *pose)
{
    int32_t side = min32(scaled(window.w, 0.9), scaled(window.h, 0.56));
    int32_t height = max32(scaled(side, 1.1), window.h / 3);
    struct rect clip = scene_clip(scene, window);
    for (int32_t row = -POSE_REACH; row <= POSE_REACH; row++)
        reels_draw_tile(scene, livery,
                        rect_centered(slot_cell(window, height, pose, row), side, height),
                        pose->symbols[POSE_REACH + row], pose->is_blurred);
    int32_t band = scaled(window.h, 0.26);
    for (uint32_t end = 0; end < 2; end++)
        scene_art(scene,
                  (struct rect){window.x, window.y + (end ? window.h - band : 0), window.w, band},
                  (struct art){paint_shade, true, .args = {end}}, BLACK);
    scene_unclip(scene, clip);
}

static void paint_pointer(const struct canvas *canvas, const struct art *art)
{
    double w = canvas->w, h = canvas->h, edge = fmax(1, w * 0.09);
    double base = art->args[1] ? w - edge : edge, tip = w - base;
    canvas_polygon(canvas, (const double[]){base, edge, tip, h / 2, base, h - edge}, 3, w * 0.16);
    canvas_gradient(canvas, 0, h, (const color[]){RGB(0xffb09a), RGB(0xff3b2e), RGB(0x9c0c14)}, 3);
    cairo_fill_preserve(canvas->cr);
    canvas_color(canvas, color_mix(art->args[0], WHITE, 0.5));
    cairo_set_line_width(canvas->cr, edge);
    cairo_stroke(canvas->cr);
}

static void paint_line(const struct canvas *canvas, const struct art *art)
{
    (void)art;
    canvas_gradient(canvas, 0, canvas->h,
                    (const color[]){0x10ff5a3c, 0x38ff5a3c, 0xc8ff3b2e, 0x38ff5a3c, 0x10ff5a3c}, 5);
    cairo_paint(canvas->cr);
}

static void draw_pointers(struct scene *scene, const struct livery *livery, struct rect area,
                          int32_t rim)
{
    int32_t w = max32(7, rim * 5 / 2), h = w * 5 / 4;
    for (uint32_t end = 0; end < 2; end++) {
        struct rect at = rect_centered(
            (struct rect){end ? area.x + area.w - w : area.x, area.y, w, area.h}, w, h);
        ui_halo(scene, rect_inset(at, -w / 2, -w / 2), color_fade(RGB(0xff5a3c), 0.55));
        scene_art(scene, at, (struct art){paint_pointer, .args = {livery->machine->look.rim, end}},
                  WHITE);
    }
}

void reels_draw_windows(struct scene *scene, const struct livery *livery, struct rect area,
                        const struct reel_pose *poses, uint32_t lit, double shine)
{
    const struct machine *machine = livery->machine;
    int32_t count = (int32_t)machine->reels;
    int32_t rim = max32(3, min32(area.w / count, area.h) / 22);
    for (int32_t i = 0; i < count; i++)
        if (lit & 1U << i)
            ui_glow(scene, layout_column(area, count, rim / 2 + 1, i), rim, scene_units(scene, 2.6),
                    color_fade(machine->look.accent, shine));
    for (int32_t i = 0; i < count; i++) {
        struct rect frame = layout_column(area, count, rim / 2 + 1, i);
        scene_slices(scene, frame, (struct size){2 * rim, 0},
                     (struct art){paint_rim, .args = {machine->look.rim, (uint32_t)rim}}, WHITE);
        scene_fill(scene, rect_inset(frame, rim, rim), machine->look.drum);
    }
    scene_art(scene, rect_centered(area, area.w - 2 * rim, rim / 4 * 2 + 1),
              (struct art){.paint = paint_line}, WHITE);
    for (int32_t i = 0; i < count; i++) {
        struct rect frame = layout_column(area, count, rim / 2 + 1, i);
        draw_drum(scene, livery, rect_inset(frame, rim, rim), &poses[i]);
        if (lit & 1U << i)
            ui_round_outline(scene, rect_inset(frame, rim / 4, rim / 4), rim, rim * 3 / 4,
                             color_fade(color_mix(machine->look.accent, WHITE, 0.55), shine));
    }
    draw_pointers(scene, livery, area, rim);
}
