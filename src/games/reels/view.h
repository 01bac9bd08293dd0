#pragma once

#include "art.h"

struct reels_snapshot {
    struct slot_snapshot slot;
    const struct livery *livery;
    const struct machine_win *win; /* of the play on show, if any */
    uint32_t winning_windows;
    bool offers_cheat;
};

void reels_view(const struct reels_snapshot *snapshot, struct scene *scene);
void reels_view_preload(const struct reels_snapshot *snapshot, struct scene *scene);

/* Every win in pictures, with its amount at the current bet. */
void reels_view_legend(const struct reels_snapshot *snapshot, struct scene *scene,
                       struct rect area);

/* How large its pictures are. */
int32_t reels_legend_icon(const struct machine *machine, const struct scene *scene,
                          struct rect area);
