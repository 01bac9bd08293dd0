#pragma once

#include <kioskade/kit/game.h>
#include <kioskade/ui/widgets.h>

enum { SCORES_KEPT = 10 };

/* A game's best, best first. It is saved under scores.ID. */
struct score_table {
    enum unit unit;
    size_t count;
    struct score rows[SCORES_KEPT];
};

/* With every score and signature that is on its way to the disk. */
struct score_table scores_load(const struct host *host);
/* The same, for players to see: initials that would now be refused are blanked. */
struct score_table scores_to_show(const struct host *host);
void scores_save(const struct score_table *table, const struct host *host, struct change *change);
/* Does nothing unless that row still holds that score. */
void scores_delete(const struct host *host, size_t index, const struct score *score,
                   struct change *change);

bool score_is_signed(const struct score *score);

/* All ten places, or an invitation if none is taken. `marked` is a place from 1, or 0. */
void scores_view(struct scene *scene, const struct theme *theme, struct rect area,
                 const struct score_table *table, int32_t marked);

/* What a player is up against. */
struct goal {
    enum unit unit;
    int64_t record; /* 0 while there is none */
    int64_t least;  /* that a score must exceed, to count at all */
    int64_t score;
    enum bar bar;
    const char *caption; /* of that score, at the end; for tr */
};

bool goal_is_beaten(const struct goal *goal);
/* One line: the score to beat, that it is beaten, or why this game cannot. */
void goal_view(struct scene *scene, const struct theme *theme, struct rect strip,
               const struct goal *goal);

/* Adds the goal's score to the change that ends the game, if it earns a place. */
struct ending ending_make(const struct host *host, const struct goal *goal, int32_t stage,
                          struct change *change);
/* Withdraws the place and the offer to sign, if the score no longer stands there. */
void ending_check(struct ending *ending, const struct host *host);
/* Starts its show, with its sound. */
void ending_announce(struct ending *ending, struct host *host, millis now);
struct pace ending_pace(const struct ending *ending, millis now);
/* Game Over, the score and its place, as ui_card. */
struct rect ending_view(const struct ending *ending, struct scene *scene, const struct theme *theme,
                        struct rect area, bool has_buttons);
/* A button that is lit, so that it is seen beside the main one. */
void ending_offer_to_sign(struct scene *scene, const struct theme *theme, struct control control);
void ending_dump(const struct ending *ending, struct json_object *game);

/* The keyboard for initials. True when the player has finished. */
bool signing_activate(struct ending *ending, struct host *host, const struct control *control);
void signing_view(const struct ending *ending, struct scene *scene, const struct theme *theme);
