#pragma once

#include <kioskade/base/input_signal.h>

#include <stddef.h>

/* What a cabinet button means. Bindings, replay scripts and controls all use these. */
enum action {
    ACTION_NONE,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_SELECT,
    ACTION_BACK,
    ACTION_START,
    ACTION_SPIN,
    ACTION_BET,
    ACTION_NEW_GAME,
    ACTION_CHEAT,
    ACTION_HINT,
    ACTION_SKIP,
    ACTION_PAUSE,
    ACTION_RULES,
    ACTION_MAX_BET,
    ACTION_NEXT_TURN,
    ACTION_COIN,
    ACTION_SERVICE,
    ACTION_COUNT,
};

/* Each action has a lamp, and these follow them. */
enum { LAMP_PRIZE = ACTION_COUNT, LAMP_COUNT };

enum { ACTION_DEFAULT_SIGNALS = 5 };

/* An action's row in the one table of them. The keys of [buttons], [labels] and [lamps], the
 * service menu's grids and replay's words all follow from it. */
struct action_info {
    const char *name, *title, *help;               /* the title is for tr */
    struct signal signals[ACTION_DEFAULT_SIGNALS]; /* bound by default; the rest are zero */
    /* The action whose button also works this one, on a screen where it has no control of its own.
     */
    enum action stand_in;
    bool is_rare; /* few cabinets have a button for it */
};

const struct action_info *action_info(enum action action);

/* "new-game"; empty for ACTION_NONE. */
const char *action_name(enum action action);

const char *lamp_name(size_t lamp);

/* ACTION_NONE if there is no such name. */
enum action action_from_name(const char *name);
