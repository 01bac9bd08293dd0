#pragma once

#include "../../slot/view.h"
#include "../pay/pay.h"

/* A machine, with the themes that its file's colours make. */
struct livery {
    const struct machine *machine;
    struct theme theme, free_theme; /* the second is for free spins */
    double returns[SLOT_MAX_BETS];  /* at each bet; 0 if that would take too long to work out */
};

/* It may take a second. */
struct livery livery_make(const struct machine *machine);

void reels_draw_backdrop(struct scene *scene, const struct livery *livery,
                         const struct theme *theme);
void reels_draw_stars(struct scene *scene, struct rect area, int32_t bright);
void reels_draw_logo(struct scene *scene, const struct livery *livery, const struct theme *theme,
                     struct rect rect);

/* poster.c */
void reels_draw_poster(struct scene *scene, const struct livery *livery, struct rect logo,
                       struct rect emblem);

/* A metal rim of that width, around the drum's colour. */
void reels_draw_frame(struct scene *scene, const struct machine *machine, struct rect frame,
                      int32_t rim);
/* The shadows where a drum curves away, at the top and the bottom. */
void reels_draw_shade(struct scene *scene, struct rect window, int32_t band, double opacity);

/* symbol_art.c: a symbol on the machine's background, and one on its drum. */
void reels_draw_symbol(struct scene *scene, const struct livery *livery, struct rect square,
                       uint16_t symbol);
/* A game's draw_play. */
int32_t reels_draw_past(const struct livery *livery, const struct slot_rules *rules,
                        const struct play *play, struct scene *scene, struct rect rect);
/* One with no picture, or NO_GIFT, is a wrapped box. */
void reels_draw_gift(struct scene *scene, const struct livery *livery, struct rect square,
                     int32_t gift);
void reels_draw_tile(struct scene *scene, const struct livery *livery, struct rect tile,
                     uint16_t symbol, bool is_blurred, double opacity);
