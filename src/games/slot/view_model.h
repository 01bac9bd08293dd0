#pragma once

#include "model.h"
#include "reel.h"
#include "show.h"

#include <kioskade/kit/scores.h>
#include <kioskade/kit/screen.h>

enum { POSE_REACH = 3 };

/* What one window shows. */
struct reel_pose {
    double offset; /* how far past the line, in symbols: -0.5 to 0.5 */
    uint16_t symbols[2 * POSE_REACH + SLOT_MAX_ROWS]; /* down from above the top row */
    bool is_blurred;
};

enum slot_dialog {
    DIALOG_NONE,
    DIALOG_RESTART, /* whether to throw the balance away */
    DIALOG_FINISH,  /* the same, with no credit for another game */
    DIALOG_SIGNING,
    DIALOG_SCORES,
};

/* What stands in place of the reels. */
enum slot_card { CARD_NONE, CARD_GAME_OVER, CARD_GAME_WAITING };

struct slot_snapshot {
    size_t reels;
    struct reel_pose poses[SLOT_MAX_REELS];
    money balance, win; /* as far as they have counted up */
    money bet, stake, start_balance;
    struct slot_round round; /* with what it has won as far as that has counted up */
    money round_total;
    struct figure price; /* of a new game; empty if it is free */
    struct goal goal;
    const struct ending *ending; /* the last game's, once it may be shown; else NULL */
    enum slot_card card;
    const struct score_table *scores;
    enum slot_dialog dialog;
    uint32_t cheat_draw; /* the number of the draw on show; 0 unless cheating */
    bool is_spinning, can_spin, is_broke, can_restart, tops_up, is_demo, was_unsaved;
    bool is_calm;
    bool can_finish;  /* it has a score, and New Game would need a credit */
    uint64_t outlook; /* as the scene's */
    bool is_in_round; /* from when free spins are won until the next paid play */

    /* The rest is set only while the reels stand on a play. */
    bool has_result, is_at_same_bet, shows_total;
    enum tier tier;
    const struct slot_outcome *outcome;
    struct show show;
    millis since_result;
};

/* The only door to a slot machine's model: it takes intents, commits them, and animates. */
struct slot {
    const struct slot_rules *rules;
    struct host *host;
    struct slot_state state;    /* confirmed */
    struct slot_state proposed; /* while the receipt is pending */
    struct slot_state before;   /* what the spinning reels left */
    enum receipt receipt;
    enum tier tier; /* of the confirmed state's win */
    bool is_spinning, is_hurried, was_unsaved;
    bool spins_next;   /* once the new game is saved */
    bool hides_ending; /* the player has gone on, though they may still sign */
    enum slot_dialog dialog;
    struct score_table scores;
    size_t reels_landed;
    millis spun_at, result_at;
    millis total_at; /* when a finished round's total is shown */
    millis total_held_until;
    millis heard_until; /* of the show, from the stop */
    struct reel reels[SLOT_MAX_REELS];
    struct cheat_trail cheat; /* empty in an ordinary spin */
    struct demo_plan {
        int32_t spins;
        millis spin_at;
        enum tier best_tier;
        struct random luck; /* that draws it */
    } demo;
};

/* Takes up the saved game. */
void slot_open(struct slot *slot, const struct slot_rules *rules, struct host *host);
void slot_enter(struct slot *slot);

/* Works the controls that slot_view_controls and slot_view_overlays make. */
void slot_activate(struct slot *slot, const struct control *control, millis now);

/* Plays, or goes as far towards that as it can. */
void slot_press_spin(struct slot *slot, money bet, millis now);
void slot_new_game_now(struct slot *slot);

struct pace slot_tick(struct slot *slot, millis now);

/* snapshot.c */
struct slot_snapshot slot_snapshot(const struct slot *slot, millis now);
enum slot_card slot_card(const struct slot *slot);
/* For preloading: the height of the show that this play leads to. False if it has none. */
bool slot_snapshot_ahead(const struct slot *slot, struct slot_snapshot *snapshot);

/* demo.c: spins, as attract mode does. Returns how long to wait before the next. */
millis slot_demo_move(struct slot *slot, millis now);

/* One line about the purse, for the lobby. */
void slot_describe(const struct slot *slot, char *out, size_t size);

/* The confirmed state, which the picture may not have caught up with. Leaves `reels` out. */
void slot_dump(const struct slot *slot, struct json_object *game);
