#pragma once

#include <kioskade/config/settings_schema.h>
#include <kioskade/kit/choices.h>
#include <kioskade/kit/host.h>
#include <kioskade/kit/meter.h>
#include <kioskade/kit/odds.h>
#include <kioskade/kit/screen.h>
#include <kioskade/kit/soundtrack.h>

struct brand;
struct class_list;
struct gift_list;
struct theme;

enum { GAME_ID_SIZE = 64, GAME_FILE_SIZE = 1024 };

/* One entry of `games`, with its files read. It outlasts every instance that plays it. */
struct game {
    const struct game_type *type;
    char name[GAME_NAME_SIZE]; /* as `games` has it */
    /* In the ledger and the history: its type's name, perhaps with a dash and more, but no dot. */
    char id[GAME_ID_SIZE];
    char file[GAME_FILE_SIZE];      /* that it was read from, if any */
    void *design;                   /* whatever `load` made; it is freed with free() */
    struct soundtrack soundtrack;   /* it comes before the cabinet's */
    const struct gift_list *gifts;  /* that it gives away; NULL for most games */
    const struct class_list *class; /* whose progress it keeps; NULL for most too */
};

enum load_purpose {
    LOAD_TO_PLAY,
    LOAD_TO_CHECK,  /* may take its time, and look into every file */
    LOAD_AS_OPERAND /* the same, for a name on the command line */
};

/* What a game is loaded with. */
struct loading {
    const struct settings *settings;
    enum load_purpose purpose;
    struct assets *assets; /* for its pictures, sounds and fonts; they outlast it */
    struct problems *problems;
    const struct brand *brand; /* NULL for an operand */
};

/* A game's tile in the lobby. */
struct poster {
    const struct theme *theme;
    const char *title, *tagline;
    char status[TEXT_SIZE];
    const char *excuse; /* said in place of an invitation, while it cannot be played; else NULL */
};

/* A play, in an operator's words. */
struct play_words {
    char line[2048]; /* all of it, in English, for `history` */
    /* For the service menu, in its language: */
    const char *kind;
    char event[2048];  /* what came up, */
    char figures[256]; /* and what it came to */
    char gain[96];     /* in place of its payout, if that would say nothing, or mislead */
};

/*
 * All that the rest of Kioskade knows of a kind of game. Required: the screen's name and view,
 * open, close, poster and draw_poster.
 *
 * An instance reads its keys from the ledger when it is opened, and from then on is their only
 * writer. So it keeps its state in memory, and reads again only after a change has failed: while
 * one is pending, the ledger is behind. If anything else changes its keys, it is opened anew.
 */
struct game_type {
    struct screen_type screen; /* its name is the game's built-in one */

    const char *title; /* in the service menu, while it is not on offer; NULL for its name */
    const struct section *settings;
    const struct dial *dials;
    const struct preset *presets;
    const struct meter *meters;        /* under meter.ID */
    const struct meter *readings;      /* what `status` shows of game.ID */
    const struct sound *const *sounds; /* its own, then NULL */
    enum unit unit;                    /* of its payouts and scores */
    void (*word_play)(const struct play *play, struct play_words *words);
    const char *const *columns; /* members of a play's detail, for the history's CSV; then NULL */
    /* For the operator's reset of balances. That game need not be on offer any more. */
    void (*forfeit)(const struct ledger *ledger, const char *id, struct change *change);

    bool takes_other_names; /* those in `games` that are not built in */
    const char *showpiece;  /* one of those, which follows it in the default lobby */
    /* Adds the names that it can be offered by, in place of just its own. It may block. */
    void (*list_names)(const struct settings *settings, struct choices *choices);
    /* Reads the game's files, on any thread, and may give it another ID than its type's name,
     * or another type to be played by. False, with the reason in problems, if it cannot be played.
     */
    bool (*load)(struct game *game, const char *name, const struct loading *loading);
    /* It may be slow, and may warn of what it finds. False if there is no answer. */
    bool (*odds)(const struct game *game, const struct odds_question *question,
                 struct odds_sheet *sheet, struct problems *problems);

    /* An instance: the `self` of the screen and of what follows. Never NULL. The host outlasts it.
     */
    void *(*open)(struct host *host);
    void (*close)(void *self);
    struct poster (*poster)(const void *self);
    void (*draw_poster)(const void *self, struct scene *scene, struct rect logo,
                        struct rect emblem);
    /* Draws what came up in one of its past plays, from the left of the rectangle. With no scene it
     * only answers: how many rows of pictures that is, or 0 if it cannot be drawn. */
    int32_t (*draw_play)(const void *self, const struct play *play, struct scene *scene,
                         struct rect rect);
    /* Something that its files name, such as a gift, in the language on screen. */
    const char *(*translate)(const struct game *game, const char *words);
    /* Whether a player is in the middle of something, which may be finished after closing time. */
    bool (*is_in_hand)(const void *self);
    /* Makes a demo's next move, and returns how long to wait before another. */
    millis (*demo_move)(void *self, millis now);
    /* Adds to the change whatever makes a game that was walked away from a fresh one. Nothing is
     * pending when it is called. */
    void (*abandon)(const void *self, struct change *change);
};
