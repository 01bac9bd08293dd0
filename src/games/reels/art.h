#pragma once

#include "../slot/view.h"
#include "machine.h"

/* A machine, with the theme that its file's colours make. */
struct livery {
    const struct machine *machine;
    struct theme theme;
    char title[sizeof(((struct machine *)0)->name)];
};

struct livery livery_make(const struct machine *machine);

void reels_draw_backdrop(struct scene *scene, const struct livery *livery);
void reels_draw_stars(struct scene *scene, struct rect area, int32_t bright);

/* One symbol, on whatever lies beneath. */
void reels_draw_symbol(struct scene *scene, const struct livery *livery, struct rect square,
                       uint16_t symbol, color ink);

/* A row of rimmed windows with the pay line across them. `lit` has a bit for each that won. */
void reels_draw_windows(struct scene *scene, const struct livery *livery, struct rect area,
                        const struct reel_pose *poses, uint32_t lit, double shine);
