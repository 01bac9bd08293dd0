#include "cabinet_private.h"

#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

void cabinet_draw_headroom(const struct cabinet *cabinet, struct scene *scene)
{
    const struct scene_context context = scene->context;
    const struct placement placement = scene->placement;
    const struct rect clip = scene->clip;
    struct rect area = scene_enter_headroom(scene);

    const struct instance *game = cabinet_game_on_top(cabinet);
    const struct brand *brand = cabinet->shelf.brand;
    struct theme theme = game ? *instance_poster(game).theme : brand->theme;
    /* Upside down, so that it meets the screen below with no seam. */
    theme.backdrop_top = theme.backdrop_bottom;
    theme.backdrop_bottom =
        game ? instance_poster(game).theme->backdrop_top : brand->theme.backdrop_top;
    ui_backdrop(scene, &theme);
    area = rect_inset(area, scene_units(scene, 8), scene_units(scene, 5));
    struct rect arrow = game || brand_has_name(brand)
                            ? cut_bottom(&area, scene_units(scene, 10), ui_gap(scene))
                            : rect_centered(area, area.w, scene_units(scene, 36));
    ui_icon(scene, layout_fit(arrow, 1), ICON_DOWN, theme.highlight);
    if (game && theme.flat) {
        /* A stark game's emblem would be taken for part of it. */
        instance_type(game)->draw_poster(game->self, scene, rect_centered(area, area.w, area.h / 3),
                                         (struct rect){0});
    } else if (game) {
        struct rect logo = cut_top(&area, scaled(area.h, 0.3), ui_gap(scene));
        instance_type(game)->draw_poster(game->self, scene, logo, area);
    } else if (brand_has_name(brand)) {
        ui_logo(scene, rect_centered(area, area.w, min32(area.h, scene_units(scene, 50))),
                &brand->theme, brand->logo, brand->title);
    }
    scene->context = context;
    scene_restore(scene, placement);
    scene_unclip(scene, clip);
}
