#pragma once

#include "shelf.h"

#include <kioskade/kit/scores.h>

/* Each round has these, in this order, less any that has nothing to show. */
enum showing { SHOWING_DEMO, SHOWING_SCORES, SHOWING_SLIDE };

/* While nobody plays, each game plays itself. Its score table follows, and then one of the
 * operator's slides, if there are any. A demo is another instance, on a throwaway ledger, so it can
 * move nothing. */
struct attract {
    const struct shelf *shelf;
    const struct host *real;
    struct instance demo; /* between demos, the next one */
    struct ledger ledger;
    struct random random;

    millis began_at, act_ends_at;
    enum showing showing;
    /* Whose turn it is. It goes on where it left off, so that the last ones get theirs too. */
    size_t game, slide;
    int64_t act; /* counted from the first; -1: none */
    millis move_at;
    struct score_table scores;
    bool is_dark;
};

extern const struct screen_type attract_screen;

/* The current round's; NULL for the one that shows the cabinet's title and logo. */
const struct picture *attract_slide(const struct attract *attract);
/* The game on the shelf that the current act is about. */
const struct instance *attract_game(const struct attract *attract);
void attract_view(const struct attract *attract, struct scene *scene);
void attract_preload_demo(const struct instance *demo, struct scene *scene);

/* How far the picture should be moved, against burn-in. */
struct point attract_drift(const struct attract *attract, const struct scene *scene);
