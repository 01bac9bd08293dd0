#pragma once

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
    ACTION_COIN,
    ACTION_SERVICE,
    ACTION_COUNT,
};

/* "new-game"; empty for ACTION_NONE. */
const char *action_name(enum action action);

/* ACTION_NONE if there is no such name. */
enum action action_from_name(const char *name);
