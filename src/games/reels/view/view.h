#pragma once

#include "art.h"

struct reels_snapshot {
    struct slot_snapshot slot;
    const struct livery *livery;
    const struct theme *theme; /* one of the livery's */
    bool offers_cheat;
    int32_t page; /* of the pay table; -1 while it is shut */
};

void reels_view(const struct reels_snapshot *snapshot, struct scene *scene);
void reels_view_preload(const struct reels_snapshot *snapshot, struct scene *scene);

/* How many wins of the play on show there are to light. */
static inline size_t reels_win_count(const struct reels_snapshot *snapshot)
{
    return snapshot->slot.has_result ? snapshot->slot.outcome->win_count : 0;
}

/* dump.c: adds `reels` and `grid`. */
void reels_dump_grid(const struct machine *machine, const struct slot_grid *grid,
                     struct json_object *game);

/* winners.c: the pictures and the name of the best win on show. The snapshot must outlast them. */
struct winners reels_winners(const struct reels_snapshot *snapshot);

/* drums.c: `lit` has a bit for each window that won. */
void reels_view_drums(const struct reels_snapshot *snapshot, struct scene *scene, struct rect area,
                      uint32_t lit);

/* grid.c: a machine of several rows. The first gives the largest good frame within the area. */
struct rect reels_fit_grid(const struct machine *machine, struct rect area);
void reels_view_grid(const struct reels_snapshot *snapshot, struct scene *scene, struct rect frame);
color reels_line_color(size_t line);

/* ticker.c: what the grid is showing, in words. */
void reels_view_ticker(const struct reels_snapshot *snapshot, struct scene *scene, struct rect bar);

/* banner.c: a line of words along the bottom of the reels; and whatever a play needs said over
 * them, such as the free spins that it won. */
void reels_view_ribbon(struct scene *scene, const struct theme *theme, struct rect reels,
                       const char *text);
void reels_view_banner(const struct reels_snapshot *snapshot, struct scene *scene,
                       struct rect reels);

enum { LEGEND_MOST_OFFERS = 12 };

/* legend.c: the wins in pictures, with their amounts at the current bet; or only the best, if there
 * are very many. The second gives how large its pictures are. */
void reels_view_legend(const struct reels_snapshot *snapshot, struct scene *scene,
                       struct rect area);
int32_t reels_legend_icon(const struct reels_snapshot *snapshot, const struct scene *scene,
                          struct rect area);

/* pages.c: the pay table and the rules. Each arrow's value is the page that it leads to. */
void reels_view_pages(const struct reels_snapshot *snapshot, struct scene *scene);
