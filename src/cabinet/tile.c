#include "tile.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

static void draw_play(struct scene *scene, const struct theme *theme, struct rect rect, bool lit)
{
    ui_round_fill(scene, rect, rect.h / 2, color_mix(theme->accent, WHITE, lit ? 0.25 : 0));
    scene_text(scene, rect, ui_heading(&cabinet_theme, scaled(rect.h, 0.42), theme->accent_ink),
               tr("PLAY"));
}

/* The tagline is the first to go when tiles are small. */
static bool fits_tagline(const struct scene *scene, struct rect words)
{
    return words.h >= scene_units(scene, 16.5) && words.w >= scene_units(scene, 24);
}

static void draw_words(struct scene *scene, const struct poster *poster, struct rect words,
                       int32_t pad, bool is_lit)
{
    const struct theme *theme = poster->theme;
    int32_t cap = max32(6, scene_units(scene, 2.5));
    bool has_tagline = fits_tagline(scene, words);
    struct text_style faint = {font_for(FONT_BOLD), max32(6, scaled(cap, 0.8)), theme->faint_ink,
                               ALIGN_CENTER};
    int32_t line = max32(11, scaled(words.h, has_tagline ? 0.18 : 0.34));
    if (!text_is_legible(scene, (struct rect){0, 0, words.w, line}, faint, poster->status)) {
        line = max32(line, min32(scene_least_cap(scene) * 7 / 2 + 1, words.h - 13));
        has_tagline = fits_tagline(scene, rect_inset(words, 0, line / 3));
    }
    struct rect status = cut_bottom(&words, line, 0);
    struct rect play =
        has_tagline
            ? cut_bottom(&words, min32(scene_units(scene, 10), scaled(words.h, 0.42)), pad / 2)
            : rect_centered(words, words.w, min32(words.h, scene_units(scene, 7)));
    struct text_style body = ui_body(cap, theme->ink, ALIGN_CENTER);
    if (has_tagline && text_is_legible(scene, words, body, poster->tagline))
        scene_text(scene, words, body, poster->tagline);
    draw_play(scene, theme, rect_centered(play, min32(play.w, play.h * 4), play.h), is_lit);
    if (text_is_legible(scene, status, faint, poster->status))
        scene_text(scene, rect_offset(status, 0, pad / 2), faint, poster->status);
}

void tile_view(struct scene *scene, const struct instance *game, struct control control)
{
    struct poster poster = instance_poster(game);
    const struct theme *theme = poster.theme;
    TEXT_COPY(control.id, game->host.game->name);
    control.label = poster.title;
    struct control_look look = scene_control(scene, control);
    struct rect tile = rect_offset(control.rect, 0, look.pressed ? scene_units(scene, 0.7) : 0);
    int32_t radius = scene_units(scene, 3.2);
    if (look.focused)
        ui_glow(scene, tile, radius, scene_units(scene, 3), color_fade(theme->accent, 0.8));
    ui_sheet(scene, tile, radius, theme->backdrop_top, theme->backdrop_bottom);
    ui_round_outline(scene, tile, radius, scene_units(scene, 0.35),
                     color_mix(theme->edge, theme->accent, look.pressed ? 1 : 0.25));
    if (look.focused)
        ui_focus_ring(scene, tile, radius);

    int32_t pad = min32(scene_units(scene, 3), min32(tile.w, tile.h) / 14);
    struct rect words = rect_inset(tile, pad, pad), logo, emblem;
    if (tile.w * 10 > tile.h * 14) {
        emblem = cut_left(&words, scaled(words.w, 0.5), pad);
        words = rect_centered(words, words.w, min32(words.h, scaled(words.w, 1.1)));
        logo = cut_top(&words, scaled(words.h, 0.3), 0);
    } else {
        logo = cut_top(&words, min32(scaled(words.h, 0.19), scaled(words.w, 0.3)), pad / 2);
        /* Where there is no room for a tagline, the picture takes what that would have. */
        struct rect under = words;
        emblem = cut_top(&under, scaled(words.h, 0.55), 0);
        if (!fits_tagline(scene, under))
            emblem.h = max32(emblem.h - pad / 2, words.h - max32(28, scene_units(scene, 11)));
        cut_top(&words, emblem.h, fits_tagline(scene, under) ? 0 : pad / 2);
    }
    instance_type(game)->draw_poster(game->self, scene, logo, emblem);
    draw_words(scene, &poster, words, pad, look.focused || look.pressed);
    if (look.focused)
        ui_badge(scene, tile, ACTION_SELECT, false);
}
