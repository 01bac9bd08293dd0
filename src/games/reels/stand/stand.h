#pragma once

#include "../view/view.h"
#include "urn.h"

/* Shared by a stand's instances. */
struct stand_design {
    struct machine machine;
    struct livery livery;
    struct urn urn;
    uint8_t verdicts[];
};

/* The view-model of a prize machine. */
struct stand {
    const struct stand_design *design;
    struct slot_rules rules;
    struct slot slot;   /* only for its reels, and their receipt */
    struct stock stock; /* as it was before the spin, while the reels turn */

    enum turn { TURN_OPEN, TURN_UNSEEN, TURN_SEEN } turn;
    struct claim claim; /* what that turn won */
    int32_t gift;       /* its place in the list; NO_GIFT if it has none */
    bool is_fresh;      /* it was won just now, and not before a restart */
    millis seen_at, pulse_until;
};

/* From the reels' stop: when the claim covers the winning line, and when it comes to rest. */
enum { CLAIM_DUE_MS = 1100, CLAIM_LIVELY_MS = 5600 };
enum { CLAIM_OPENS_MS = 260, LOSS_TOLD_MS = 10000 };

void stand_open(struct stand *stand, struct host *host);
void stand_activate(struct stand *stand, const struct control *control, millis now);
struct pace stand_tick(struct stand *stand, millis now);

/* NEVER while that waits for staff. */
millis stand_next_spin_at(const struct stand *stand);
/* The gifts that can be won now, best first. Returns how many; each is given as its best win. */
size_t stand_list_wins(const struct stand_design *design, const struct stock *stock,
                       size_t wins[GIFTS_LIMIT]);

/* view.c */
void stand_view(const struct stand *stand, struct scene *scene);
void stand_preload(const struct stand *stand, struct scene *scene);
/* list_view.c: what can still be won. */
void stand_view_list(const struct stand *stand, const struct reels_snapshot *snapshot,
                     struct scene *scene, struct rect area);
/* card_view.c: what stands in place of the reels. */
void stand_view_claim(const struct stand *stand, struct scene *scene, struct rect stage,
                      millis elapsed);
void stand_view_closed(const struct stand *stand, struct scene *scene, struct rect stage);
