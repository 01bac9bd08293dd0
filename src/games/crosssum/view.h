#pragma once

#include "art.h"
#include "view_model.h"

void crosssum_view_welcome(const struct crosssum_snapshot *shown, struct scene *scene);

/* The grid and all around it: in play, while a run is revealed, and as time runs out. */
void crosssum_view_board(const struct crosssum_snapshot *shown, struct scene *scene);

struct board_layout {
    struct rect target, expression, clock, grid, score, goal, stage, buttons;
    bool is_tall;
};

/* message_view.c: the run being chosen; or the last one, while its target still stands; or advice.
 */
void crosssum_draw_message(struct scene *scene, const struct board_layout *layout,
                           const struct crosssum_snapshot *shown, const struct grid *grid,
                           const struct grid_marks *marks);
/* From 0 to 1, as it fades. Where nothing may move, it stays whole and then goes. */
double crosssum_verdict_age(const struct crosssum_snapshot *shown, const struct scene *scene);

/* choice_view.c */
void crosssum_view_pupils(const struct crosssum_snapshot *shown, struct scene *scene);
void crosssum_view_lessons(const struct crosssum_snapshot *shown, struct scene *scene);
void crosssum_draw_stars(struct scene *scene, struct rect row, int32_t stars);

/* summary_view.c: the end of a round, or of a duel. */
void crosssum_view_summary(const struct crosssum_snapshot *shown, struct scene *scene);

/* duel_view.c */
void crosssum_view_ready(const struct crosssum_snapshot *shown, struct scene *scene);
void crosssum_view_duel(const struct crosssum_snapshot *shown, struct scene *scene);

/* The screens that hide the grid. */
void crosssum_view_announcement(const struct crosssum_snapshot *shown, struct scene *scene);
void crosssum_view_pause(const struct crosssum_snapshot *shown, struct scene *scene);
void crosssum_view_game_over(const struct crosssum_snapshot *shown, struct scene *scene);

/* The button that starts a game, with its price under it. */
void crosssum_draw_start(const struct crosssum_snapshot *shown, struct scene *scene,
                         struct control control);

/* clock_view.c: the time left and the points that it is worth; and the last seconds, large. */
bool crosssum_is_urgent(const struct crosssum *game);
void crosssum_draw_clock(struct scene *scene, struct rect rect, const struct crosssum *game);
/* The part of it that has no digits. */
struct rect crosssum_clock_bar(struct rect clock);
void crosssum_draw_countdown(struct scene *scene, struct rect panel, struct rect grid,
                             const struct crosssum *game);

/* A small grid with a run chosen on it, for the lobby. */
void crosssum_view_emblem(const struct crosssum_snapshot *shown, struct scene *scene,
                          struct rect rect);
