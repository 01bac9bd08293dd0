#pragma once

#include "view.h"

/* One part of the pay table: cards of one size, which flow over as many pages as they need. */
struct chapter {
    const char *title; /* for tr */
    double w, h;       /* the least that a card needs, in units */
    size_t (*count)(const struct reels_snapshot *snapshot);
    void (*draw)(const struct reels_snapshot *snapshot, struct scene *scene, struct rect card,
                 size_t index);
};

/* pay_cards.c and rule_cards.c */
extern const struct chapter symbols_chapter, wins_chapter, lines_chapter, rules_chapter;
