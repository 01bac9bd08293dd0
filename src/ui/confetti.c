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
    for (int32_t i = 0; i < pieces; i++) {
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
