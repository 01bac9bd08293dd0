#pragma once

#include <kioskade/base/clock.h>
#include <kioskade/config/settings.h>
#include <kioskade/kit/meter.h>

struct host;

struct score {
    char initials[INITIALS + 1];
    int64_t points;
    int32_t stage; /* 0 in a game that has none */
    char date[11];
};

/* Why a game enters no score table. */
enum bar { BAR_NONE, BAR_CHEAT, BAR_PRACTICE, BAR_MORE_TIME };

/* How a game ended. The score is saved first, so that walking away loses only the name. Zeroed, no
 * game has. */
struct ending {
    bool has_happened;
    millis shown_at;
    enum unit unit;
    struct score score;
    const char *caption; /* for tr */
    enum bar bar;
    int32_t place;   /* from 1; 0 if it has none */
    int64_t to_beat; /* for a place */
    bool awaits_initials;
    char letters[INITIALS + 1];
    bool was_refused; /* the last three were */
};

/* Who is at a game, as far as the time between presses can tell. It is not saved, but outlasts a
 * demo and a reset. */
struct visit {
    millis used_at;
    bool is_away;    /* long enough for someone else to have come. Playing on clears it */
    bool has_scored; /* so the score is theirs to sign */
    struct ending ending;
};

/* For this long after attract mode begins, whoever comes is probably whoever left. */
enum { SAME_PLAYER_MS = 180000 };

/* An operator's time-out, for a player who has asked for more time. */
millis visit_patience(const struct host *host, millis usual);
/* After so long with no press, the player may have gone. */
millis visit_longest_pause(const struct host *host);

/* Call it in every tick, and set `used_at` at every press. */
struct pace visit_watch(struct host *host, millis now);
