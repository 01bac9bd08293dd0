#pragma once

#include "view_model.h"

/* What the parts of the view-model ask of each other. */

/* view_model.c */
void play_go(struct crosssum_play *play, enum phase phase, millis now);
void play_pause(struct crosssum_play *play, enum phase phase, millis now);
/* To where a player who comes back would find the game. */
void play_rest(struct crosssum_play *play, millis now);
void play_wait_for_owner(struct crosssum_play *play, millis now);
/* For what need not wait on the disk: the clock, and a hint. */
void play_save_quietly(struct crosssum_play *play, millis now);

/* clock.c */
struct pace play_run_clock(struct crosssum_play *play, millis now);

/* moves.c: each submits one change, which shows once it is saved. */
struct crosssum_world play_world(const struct crosssum_play *play);
/* For the snapshot's pupil and lesson, which it also takes the settings from. */
void play_take_up_choice(struct crosssum_play *play);
/* False if no game is in progress. */
bool play_load(const struct crosssum_play *play, struct crosssum *game);
void play_start(struct crosssum_play *play);
/* A run, or with none a skip. */
void play_move(struct crosssum_play *play, const struct run *run);
/* For a verdict that has led to `proposed`. */
void play_propose(struct crosssum_play *play, struct verdict verdict);

/* choosing.c: from Start, through whatever there is to choose, to a game. */
void play_begin(struct crosssum_play *play, bool is_duel, millis now);
void play_choose(struct crosssum_play *play, const struct control *control, millis now);

/* duel.c */
void duel_wait_for_both(struct crosssum_play *play, bool resumes, millis now);
void duel_join(struct crosssum_play *play, enum player_seat seat, millis now);
bool duel_touch(struct crosssum_play *play, const struct scene *scene, enum player_seat seat,
                enum touch_phase phase, struct point point);

static inline struct rational target_of(const struct crosssum *game)
{
    return game->targets[game->target_index].value;
}

static inline bool game_is_under_way(const struct crosssum *game)
{
    return game->target_count > 0 && !game->is_over;
}
