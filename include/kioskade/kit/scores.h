#pragma once

#include <kioskade/kit/game.h>
#include <kioskade/ui/widgets.h>

enum { SCORES_KEPT = 10, INITIALS = 3 };

/* A game's best, best first. It is saved under scores.ID. */
struct score_table {
    enum unit unit;
    size_t count;
    struct score {
        char initials[INITIALS + 1];
        int64_t points;
        int32_t stage; /* 0 in a game that has none */
        char date[11];
    } rows[SCORES_KEPT];
};

/* With every score and signature that is on its way to the disk. */
struct score_table scores_load(const struct host *host);

/* All ten places, or an invitation if none is taken. `marked` is an index, or -1. */
void scores_view(struct scene *scene, const struct theme *theme, struct rect area,
                 const struct score_table *table, int32_t marked);

/* Asks for initials. The score is saved first, so that walking away loses only the name. */
struct signing {
    int32_t rank; /* -1 when there is nothing to sign */
    enum unit unit;
    struct score score;
    char letters[INITIALS + 1];
};

#define SIGNING_NONE ((struct signing){.rank = -1})

/* Adds the score to the change that ends the game, if it earns a place. */
struct signing signing_begin(const struct host *host, int64_t points, int32_t stage,
                             struct change *change);

/* Whether its score still stands in its place, unsigned. */
bool signing_is_open(const struct signing *signing, const struct host *host);

/* True when the player has finished; `table` is then the signed table. */
bool signing_activate(struct signing *signing, struct host *host, const struct control *control,
                      struct score_table *table);
void signing_view(const struct signing *signing, struct scene *scene, const struct theme *theme);
