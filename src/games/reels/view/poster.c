#include "art.h"

#include <kioskade/ui/layout.h>

void reels_draw_poster(struct scene *scene, const struct livery *livery, struct rect logo,
                       struct rect emblem)
{
    const struct machine *machine = livery->machine;
    if (machine->look.has_stars)
        reels_draw_stars(scene, emblem, 7);
    reels_draw_logo(scene, livery, &livery->theme, logo);

    /* The lead symbol in front, between the first two ordinary symbols. */
    struct rect area = layout_fit(emblem, 1.5);
    int32_t small = scaled(area.w, 0.42), large = scaled(area.w, 0.56), placed = 0;
    ui_halo(scene, area, color_fade(machine->look.accent, 0.4));
    for (uint16_t symbol = 0; symbol < machine->symbol_count && placed < 2; symbol++)
        if (machine->symbols[symbol].role == ROLE_PLAIN &&
            (symbol != machine_lead_symbol(machine) || machine->symbol_count < 3))
            reels_draw_symbol(scene, livery,
                              (struct rect){area.x + placed++ * (area.w - small),
                                            area.y + area.h - small, small, small},
                              symbol);
    area.h = large;
    reels_draw_symbol(scene, livery, rect_centered(area, large, large),
                      machine_lead_symbol(machine));
}
