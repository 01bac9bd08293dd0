#include "lobby.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

static void draw_play(struct scene *scene, const struct theme *theme, struct rect rect, bool lit)
{
    ui_round_fill(scene, rect, rect.h / 2, color_mix(theme->accent, WHITE, lit ? 0.25 : 0));
    scene_text(scene, rect, ui_heading(&cabinet_theme, scaled(rect.h, 0.42), theme->accent_ink),
               "PLAY");
}

static void draw_tile(struct scene *scene, const struct shelved_game *game, struct control control)
{
    struct poster poster = game->type->poster(game->self);
    const struct theme *theme = poster.theme;
    TEXT_COPY(control.id, game->type->screen.name);
    TEXT_COPY(control.label, poster.title);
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
        emblem = cut_top(&words, scaled(words.h, 0.55), 0);
    }
    game->type->draw_poster(game->self, scene, logo, emblem);

    struct rect status = cut_bottom(&words, max32(11, scaled(words.h, 0.18)), 0);
    struct rect play =
        cut_bottom(&words, min32(scene_units(scene, 10), scaled(words.h, 0.42)), pad / 2);
    int32_t cap = max32(6, scene_units(scene, 2.5));
    scene_text(scene, words, ui_body(cap, theme->ink, ALIGN_CENTER), poster.tagline);
    draw_play(scene, theme, rect_centered(play, min32(play.w, play.h * 4), play.h),
              look.focused || look.pressed);
    scene_text(scene, rect_offset(status, 0, pad / 2),
               (struct text_style){font_for(FONT_BOLD), max32(6, scaled(cap, 0.8)),
                                   theme->faint_ink, ALIGN_CENTER},
               poster.status);
    if (look.focused)
        ui_badge(scene, tile, ACTION_SELECT, false);
}

static void view(const void *self, struct scene *scene)
{
    const struct lobby *lobby = self;
    const struct theme *theme = &cabinet_theme;
    bool portrait = scene_is_portrait(scene);
    ui_backdrop(scene, theme);
    struct rect area = ui_content(scene);
    int32_t gap = scene_units(scene, 3);
    struct rect header = cut_top(&area, scaled(area.h, portrait ? 0.1 : 0.14), gap);
    ui_logo(scene, header, theme, "CHOOSE A GAME");

    int32_t count = (int32_t)lobby->shelf->count;
    for (int32_t i = 0; i < count; i++)
        draw_tile(
            scene, &lobby->shelf->games[i],
            (struct control){.rect = (portrait ? layout_row : layout_column)(area, count, gap, i),
                             .primary = i == 0});
}

static void activate(void *self, const struct control *control, millis now)
{
    struct lobby *lobby = self;
    lobby->choose(lobby->host, control->id, now);
}

const struct screen_type lobby_screen = {
    .name = "lobby", .is_menu = true, .activate = activate, .view = view};
