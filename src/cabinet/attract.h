#pragma once

#include "shelf.h"

#include <kioskade/kit/scores.h>

/* While nobody plays, each game plays itself, and its score table follows. The games run on their
 * usual host, but with a throwaway ledger, so a demo can move nothing. */
struct attract {
    const struct shelf *shelf;
    struct host *host;
    struct host real; /* the host as it was, to put back */
    struct ledger ledger;
    struct random random;

    millis began_at;
    int64_t act; /* even: a demo; odd: its score table; -1: none */
    millis move_at;
    struct score_table scores;
    bool is_dark;
};

extern const struct screen_type attract_screen;

/* The game that the current act is about. */
const struct shelved_game *attract_game(const struct attract *attract);
void attract_view(const struct attract *attract, struct scene *scene);

/* How far the picture should be moved, against burn-in. */
struct point attract_drift(const struct attract *attract, const struct scene *scene);
