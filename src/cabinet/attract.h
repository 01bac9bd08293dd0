#pragma once

#include "shelf.h"

#include <kioskade/kit/scores.h>

/* While nobody plays, each game plays itself, and its score table follows. A demo is another
 * instance, on a throwaway ledger, so it can move nothing. */
struct attract {
    const struct shelf *shelf;
    const struct host *real;
    struct instance demo; /* during a score table, the next one */
    struct ledger ledger;
    struct random random;

    millis began_at;
    size_t first_game; /* it goes on where it left off, so that the last games get their turn too */
    int64_t act;       /* even: a demo; odd: its score table; -1: none */
    millis move_at;
    struct score_table scores;
    bool is_dark;
};

extern const struct screen_type attract_screen;

/* The game on the shelf that the current act is about. */
const struct instance *attract_game(const struct attract *attract);
void attract_view(const struct attract *attract, struct scene *scene);

/* How far the picture should be moved, against burn-in. */
struct point attract_drift(const struct attract *attract, const struct scene *scene);
