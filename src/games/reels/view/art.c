#include "art.h"

#include "../odds/odds.h"

#include <kioskade/ui/layout.h>

#include <math.h>

/* Twilight; or embers, for a machine that is purple already. */
static color free_background(color usual)
{
    int32_t red = usual >> 16 & 0xff, green = usual >> 8 & 0xff, blue = usual & 0xff;
    return red > green && blue > green ? RGB(0x6a1c08) : RGB(0x3c1272);
}

struct livery livery_make(const struct machine *machine)
{
    const struct machine_look *look = &machine->look;
    struct livery livery = {
        machine,
        theme_make(look->background, look->accent, look->text, look->rim),
        theme_make(free_background(look->background), RGB(0xffd84a), 0, look->rim),
        {0}};
    livery.theme.font = livery.free_theme.font = look->font;
    for (size_t i = 0; i < machine->bet_count; i++) {
        struct odds_sheet sheet;
        if (i > 0 && (!machine->has_prizes || livery.returns[0] == 0))
            livery.returns[i] = livery.returns[0];
        else if (machine_odds(machine, machine->bets[i], true, &sheet))
            livery.returns[i] = odds_return(&sheet);
    }
    return livery;
}

void reels_draw_logo(struct scene *scene, const struct livery *livery, const struct theme *theme,
                     struct rect rect)
{
    const struct machine *machine = livery->machine;
    const struct picture *logo = machine->look.logo;
    ui_logo(scene, rect, theme, logo,
            machine->look.shows_name || picture_has_failed(logo)
                ? machine_word(&machine->words, machine->name)
                : "");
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

void reels_draw_backdrop(struct scene *scene, const struct livery *livery,
                         const struct theme *theme)
{
    const struct machine_look *look = &livery->machine->look;
    bool is_free = theme == &livery->free_theme;
    if (look->picture && !is_free)
        scene_art(scene, scene_bounds(scene),
                  (struct art){paint_backdrop, .subject = look, .picture = look->picture}, WHITE);
    else
        ui_backdrop(scene, theme);
    if (look->has_stars || is_free)
        reels_draw_stars(scene, scene_bounds(scene), is_free ? 60 : 24);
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

void reels_draw_frame(struct scene *scene, const struct machine *machine, struct rect frame,
                      int32_t rim)
{
    scene_slices(scene, frame, (struct size){2 * rim, 0},
                 (struct art){paint_rim, .args = {machine->look.rim, (uint32_t)rim}}, WHITE);
    scene_fill(scene, rect_inset(frame, rim, rim), machine->look.drum);
}

void reels_draw_shade(struct scene *scene, struct rect window, int32_t band, double opacity)
{
    for (uint32_t end = 0; end < 2; end++)
        scene_art(scene,
                  (struct rect){window.x, window.y + (end ? window.h - band : 0), window.w, band},
                  (struct art){paint_shade, true, .args = {end}}, color_fade(BLACK, opacity));
}
