#pragma once

#include "examples.h"
#include "lessons.h"
#include "model.h"
#include "selection.h"

#include <kioskade/kit/scores.h>

enum phase {
    PHASE_WELCOME,
    PHASE_PUPILS,
    PHASE_LESSONS,
    PHASE_READY,    /* a duel waits for both players */
    PHASE_PLAYING,  /* the only phase in which the clock runs */
    PHASE_REVEAL,   /* a run stays lit on the grid that it was on */
    PHASE_ANNOUNCE, /* how the next grid is harder */
    PHASE_PAUSED,
    PHASE_QUITTING,
    PHASE_TIME_UP, /* a solution is shown, before Game Over */
    PHASE_OVER,
    PHASE_SIGNING,
    PHASE_SUMMARY, /* in place of Game Over, after a round */
};

/* One side of a duel. */
struct duellist {
    bool is_ready, has_stick;
    struct selection selection;
    struct place cursor;
    struct run missed;
    millis frozen_until; /* after that miss */
};

enum { FROZEN_MS = 2000 };

/* All that the views may know. */
struct crosssum_snapshot {
    enum phase phase;
    millis phase_at;
    struct crosssum game;
    struct crosssum previous; /* the game just before the verdict */
    struct verdict verdict;   /* the latest */
    millis verdict_at;
    struct selection selection;
    struct score_table scores;
    const struct ending *ending; /* the host's */
    millis record_at;            /* when this game passed the record */
    int32_t signed_place;        /* from 1, to mark in the table; or 0 */
    bool is_waiting;             /* it was not paused just now, so it may be someone else's */
    bool is_practice, has_table, can_start, offers_duel, can_duel, was_unsaved;
    bool is_scanning;
    struct figure price;
    struct tutorial tutorial;
    struct stage_card card; /* for the latest grid */

    const struct syllabus *syllabus;
    struct roll roll;
    const struct pupil *pupil;   /* who is playing or choosing; NULL for a guest */
    const struct lesson *lesson; /* likewise; NULL for none */
    bool wants_duel;
    size_t first_tile;
    bool has_stars; /* guests in a class are many people, and keep none */
    int32_t stars[LESSONS_LIMIT];

    struct duellist duellists[SEAT_COUNT];
    enum player_seat winner; /* of the verdict's target, if it was found */
};

enum {
    VERDICT_SHOWN_MS = 1300,
    STEP_MS = 6000,
    STEPS_SHOWN = 9,
    LOW_TIME_MS = 10000,
    LAST_SECONDS_MS = 3000
};
enum { RECORD_LIT_MS = 2400, SUMMARY_LIVELY_MS = 3200 };

struct goal crosssum_goal(const struct crosssum_snapshot *shown, const struct crosssum *game);

struct crosssum_play {
    struct host *host;
    const struct crosssum_settings *settings; /* the lesson's, if there is one */
    struct progress progress;                 /* of the game's pupil */
    uint32_t first_device;                    /* whose stick the first duellist has */
    bool resumes;                             /* once both duellists are ready */
    struct crosssum_snapshot shown;
    millis clock_at, saved_at;
    millis allowed; /* for scanning, on this target so far */

    /* A move shows only once it is saved. Until then the clock stands. */
    enum receipt receipt;
    struct crosssum proposed;
    struct verdict proposed_verdict;
};

/* Takes up the saved game. */
void crosssum_play_open(struct crosssum_play *play, struct host *host);
void crosssum_play_close(struct crosssum_play *play);
void crosssum_play_enter(struct crosssum_play *play, millis now);
void crosssum_play_leave(struct crosssum_play *play, millis now);
void crosssum_play_activate(struct crosssum_play *play, const struct control *control, millis now);
void crosssum_play_press(struct crosssum_play *play, enum action action, millis now);
bool crosssum_play_touch(struct crosssum_play *play, const struct scene *scene,
                         enum player_seat seat, enum touch_phase phase, struct point point);
struct pace crosssum_play_tick(struct crosssum_play *play, millis now);

/* duel.c */
void crosssum_play_press_on(struct crosssum_play *play, uint32_t device, enum action action,
                            millis now);

/* demo.c: draws a solution a cell at a time. Returns how long to wait before the next. */
millis crosssum_play_demo(struct crosssum_play *play);
void crosssum_play_abandon(const struct crosssum_play *play, struct change *change);
