#include <kioskade/base/memory.h>
#include <kioskade/base/random.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

#include <math.h>

enum { TURNS = 12, KINDS = 3 };

static void paint_piece(const struct canvas *canvas, const struct art *art)
{
    cairo_translate(canvas->cr, canvas->w / 2, canvas->h / 2);
    cairo_rotate(canvas->cr, art->args[1] * TAU / TURNS);
    cairo_scale(canvas->cr, canvas->w / 2,
                canvas->h / 2 * (0.7 + 0.3 * cos(art->args[1] * TAU / 6)));
    if (art->args[0] == 0)
        canvas_polygon(canvas, (const double[]){0, -1, 0.86, 0.5, -0.86, 0.5}, 3, 0.2);
    else if (art->args[0] == 1)
        canvas_round_rect(canvas, -0.85, -0.42, 1.7, 0.84, 0.12);
    else
        canvas_circle(canvas, 0, 0, 0.55);
    cairo_fill(canvas->cr);
}

static double fraction(struct random *random)
{
    return random_below(random, 1000) / 1000.0;
}

void ui_confetti(struct scene *scene, struct rect area, int32_t pieces, millis elapsed,
                 millis duration)
{
    static const color colors[] = {RGB(0xffd23f), RGB(0xff4f7b), RGB(0x3fd8ff),
                                   RGB(0x54ec9a), RGB(0xc58bff), RGB(0xff9a3c)};
    millis flight = duration < 1600 ? duration : 1600;
    int32_t size = scene_units(scene, 3.6);
    struct random random = random_seeded((uint64_t)pieces);
    for (int32_t i = 0; i < pieces && !scene->context.is_calm; i++) {
        double t = progress(elapsed - (duration - flight) * i / pieces, flight);
        double drift = fraction(&random) - 0.5;
        double height = 0.45 + 0.55 * fraction(&random);
        double spin = 8 + 22 * fraction(&random);
        if (t <= 0 || t >= 1)
            continue;
        /* Thrown up quickly, then fluttering down. */
        double rise = t < 0.3 ? ease_out(t / 0.3) : 1 - 0.8 * pow((t - 0.3) / 0.7, 1.8);
        double x = 0.5 + drift * (0.15 + 0.9 * ease_out(t)) + 0.01 * sin(t * spin);
        struct rect at = {area.x + scaled(area.w, x) - size / 2,
                          area.y + scaled(area.h, 1 - height * rise) - size / 2, size, size};
        struct art art = {paint_piece, true,
                          .args = {(uint32_t)i % KINDS, (uint32_t)(t * spin + i) % TURNS}};
        scene_art(scene, at, art,
                  color_fade(colors[(size_t)i / KINDS % COUNT_OF(colors)], fmin(1, (1 - t) * 5)));
    }
}

enum { COIN_TURNS = 8 };

/* Seen partly from the side, with its milled edge showing. */
static void paint_coin(const struct canvas *canvas, const struct art *art)
{
    cairo_t *cr = canvas->cr;
    double facing = cos((art->args[0] + 0.5) * TAU / 2 / COIN_TURNS);
    double width = fabs(facing), edge = copysign(0.16 * sqrt(1 - width * width), facing);
    cairo_translate(cr, canvas->w / 2, canvas->h / 2);
    cairo_rotate(cr, 0.45);
    cairo_scale(cr, canvas->w * 0.47, canvas->h * 0.47);
    for (int32_t layer = 2; layer >= 0; layer--) {
        cairo_new_path(cr);
        cairo_save(cr);
        cairo_translate(cr, edge * (layer - 1) / 2, 0);
        cairo_scale(cr, width, 1);
        canvas_circle(canvas, 0, 0, 1);
        canvas_color(canvas, RGB(0xa8640a));
        if (layer == 0)
            canvas_gradient(canvas, -1, 1,
                            (const color[]){RGB(0xfff3b0), RGB(0xffcb2e), RGB(0xe08f10)}, 3);
        cairo_fill(cr);
        cairo_restore(cr);
    }
    cairo_translate(cr, -edge / 2, 0);
    cairo_scale(cr, width, 1);
    canvas_color(canvas, 0xb0b8700c);
    canvas_circle(canvas, 0, 0, 0.78);
    cairo_set_line_width(cr, 0.08);
    cairo_stroke(cr);
    for (int32_t i = 0; i < 10; i++) {
        double reach = i % 2 ? 0.25 : 0.58;
        cairo_line_to(cr, reach * sin(i * TAU / 10), -reach * cos(i * TAU / 10));
    }
    cairo_fill(cr);
}

void ui_coin_shower(struct scene *scene, struct rect area, int32_t coins, millis elapsed,
                    millis duration)
{
    enum { FALL_MS = 1500 };
    struct random random = random_seeded((uint64_t)coins);
    for (int32_t i = 0; i < coins && !scene->context.is_calm; i++) {
        double t = progress(elapsed - (duration - FALL_MS) * i / coins, FALL_MS);
        double x = fraction(&random), drift = fraction(&random) - 0.5;
        double spin = 10 + 14 * fraction(&random);
        int32_t size = scene_units(scene, i % 3 ? 7 : 10);
        if (t <= 0 || t >= 1)
            continue;
        struct rect at = {area.x + scaled(area.w - size, x + 0.1 * drift * t),
                          area.y - size + scaled(area.h + size, t * (0.35 + 0.65 * t)), size, size};
        scene_art(scene, at,
                  (struct art){paint_coin, .args = {(uint32_t)(t * spin + i) % COIN_TURNS}}, WHITE);
    }
}
