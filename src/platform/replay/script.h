#pragma once

#include <kioskade/base/action.h>
#include <kioskade/base/geometry.h>
#include <kioskade/base/input_signal.h>
#include <kioskade/base/problems.h>

#include <stdio.h>
#include <time.h>

enum verb {
    VERB_OPEN,
    VERB_PRESS,
    VERB_TAP,
    VERB_DRAG,
    VERB_WAIT,
    VERB_SHOT,
    VERB_DUMP,
    VERB_HOLD,
    VERB_RELEASE,
    VERB_TOUCH,
    VERB_MOVE,
    VERB_LIFT,
    VERB_CANCEL,
    VERB_BUTTONS,
    VERB_ON,
    VERB_OFF,
    VERB_DISK,
    VERB_CLOCK,
    VERB_PLAYER,
    VERB_COUNT,
};

struct step {
    enum verb verb;
    uint32_t line;
    enum action action;
    struct signal signal;
    enum button_family buttons;
    struct point from, to;
    millis duration;
    bool stalls;
    int64_t player;
    struct tm local_time;
    char *text; /* a game's or a file's name; the caller frees it */
};

struct script {
    FILE *file;
    const char *name;
    struct size panel;
    uint32_t line;
};

/* False at the end of the script, and at a wrong line, which is added to the problems. */
bool script_next(struct script *script, struct step *step, struct problems *problems);
