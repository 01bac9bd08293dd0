/* The lights of a win. Only small things blink, and none more than twice a second. */
#include <kioskade/base/random.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

#include <math.h>

static void paint_bulb(const struct canvas *canvas, const struct art *art)
{
    color tint = art->args[0];
    bool is_lit = art->args[1];
    cairo_scale(canvas->cr, canvas->w, canvas->h);
    if (is_lit) {
        canvas_radial(canvas, 0.5, 0.5, 0.5, tint, color_fade(tint, 0));
        cairo_paint(canvas->cr);
    }
    canvas_circle(canvas, 0.5, 0.5, 0.24);
    canvas_radial(canvas, 0.45, 0.43, 0.3, is_lit ? WHITE : color_mix(tint, BLACK, 0.3),
                  is_lit ? color_mix(tint, WHITE, 0.45) : color_mix(tint, BLACK, 0.65));
    cairo_fill(canvas->cr);
}

void ui_bulbs(struct scene *scene, struct rect rect, int32_t side, color tint, millis elapsed)
{
    int32_t w = rect.w - side, h = rect.h - side;
    int32_t across = max32(1, w / side), down = max32(1, h / side);
    for (int32_t i = 0; i < 2 * (across + down); i++) {
        /* Clockwise: the second half of the ring is the first, turned round. */
        int32_t step = i % (across + down);
        struct point at = step < across ? (struct point){w * step / across, 0}
                                        : (struct point){w, h * (step - across) / down};
        if (i >= across + down)
            at = (struct point){w - at.x, h - at.y};
        bool is_lit = scene->context.is_calm || (i + elapsed / BLINK_MS) % 2 == 0;
        scene_art(scene, (struct rect){rect.x + at.x, rect.y + at.y, side, side},
                  (struct art){paint_bulb, .args = {tint, is_lit}}, WHITE);
    }
}

static void paint_rays(const struct canvas *canvas, const struct art *art)
{
    enum { RAYS = 18 };
    (void)art;
    double x = canvas->w / 2, y = canvas->h / 2, reach = hypot(x, y);
    canvas_radial(canvas, x, y, fmin(x, y), color_fade(WHITE, 0.6), color_fade(WHITE, 0));
    cairo_paint(canvas->cr);
    for (int32_t i = 0; i < RAYS; i++) {
        cairo_move_to(canvas->cr, x, y);
        cairo_arc(canvas->cr, x, y, reach, (i + 0.25) * TAU / RAYS, (i + 0.75) * TAU / RAYS);
    }
    canvas_radial(canvas, x, y, reach, WHITE, color_fade(WHITE, 0));
    cairo_fill(canvas->cr);
}

void ui_rays(struct scene *scene, struct rect rect, color tint)
{
    scene_art(scene, rect, (struct art){.paint = paint_rays, .is_mask = true}, tint);
}

void ui_sparkles(struct scene *scene, struct rect area, color tint, uint32_t seed, millis elapsed)
{
    enum { GLINTS = 5, LIFE_MS = 800, SIZES = 5 };
    for (int32_t i = 0; i < GLINTS && !scene->context.is_calm; i++) {
        millis age = elapsed - LIFE_MS * i / GLINTS;
        if (age < 0)
            continue;
        struct random random = random_seeded(seed * 977U + (uint64_t)(age / LIFE_MS * GLINTS + i));
        double angle = random_below(&random, 360) * TAU / 360;
        /* It grows in steps, so that it takes few sprites. */
        double swell = round(SIZES * sin(progress(age % LIFE_MS, LIFE_MS) * TAU / 2)) / SIZES;
        int32_t side = scaled(min32(min32(area.w, area.h) / 3, scene_units(scene, 9)), swell);
        ui_icon(scene,
                rect_offset(rect_centered(area, side, side), scaled(area.w, 0.4 * cos(angle)),
                            scaled(area.h, 0.4 * sin(angle))),
                ICON_SPARKLE, tint);
    }
}
