#pragma once

#include "view.h"

/* A prize as a row of pictures, for the legend and the pay table. */
struct offer {
    uint16_t prize;
    money pays; /* at the current bet */
    struct match_entry entries[SLOT_MAX_REELS];
    bool shows_order; /* its windows may come in any order, and that makes a difference */
};

/* The symbols that never count toward a win, one bit for each. */
uint32_t machine_losers(const struct machine *machine);

/* With PRIZE_NONE, a row of those. */
struct offer offer_of(const struct reels_snapshot *snapshot, uint16_t prize);

/* Its name as players should see it. Without `with_order`, the caller marks the order itself. */
void offer_caption(const struct machine *machine, const struct offer *offer, bool with_order,
                   char caption[TEXT_SIZE]);
/* A square for each reel, side by side in the middle of the rectangle and as tall. */
void offer_draw_pictures(const struct reels_snapshot *snapshot, struct scene *scene,
                         const struct offer *offer, struct rect rect);

/* A win's or a symbol's, in the language on screen. */
struct wording name_shown(const struct machine *machine, const char *name);
