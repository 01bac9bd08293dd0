#pragma once

#include "../slot/view.h"
#include "machine.h"

/* A machine, with the theme that its file's colours make. */
struct livery {
    const struct machine *machine;
    struct theme theme;
};

struct livery livery_make(const struct machine *machine);

void reels_draw_backdrop(struct scene *scene, const struct livery *livery);
void reels_draw_stars(struct scene *scene, struct rect area, int32_t bright);

void reels_draw_logo(struct scene *scene, const struct livery *livery, struct rect rect);

/* symbol_art.c: a symbol on the machine's background, and one on its drum. */
void reels_draw_symbol(struct scene *scene, const struct livery *livery, struct rect square,
                       uint16_t symbol);
void reels_draw_tile(struct scene *scene, const struct livery *livery, struct rect tile,
                     uint16_t symbol, bool is_blurred);

/* A row of rimmed windows with the pay line behind their symbols. `lit` has a bit for each that
 * won. */
void reels_draw_windows(struct scene *scene, const struct livery *livery, struct rect area,
                        const struct reel_pose *poses, uint32_t lit, double shine);
