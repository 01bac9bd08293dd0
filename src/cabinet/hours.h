#pragma once

#include <kioskade/base/clock.h>

/* How far the cabinet has got with closing. Zeroed, it is open. */
struct hours {
    enum {
        HOURS_OPEN,
        HOURS_CHOOSING,  /* someone who paid just before closing time may start a game */
        HOURS_FINISHING, /* the game that was in hand at closing time goes on */
        HOURS_LAST_LOOK, /* its end stays in sight, and takes no input */
        HOURS_CLOSED
    } stage;
    millis stage_ends;
    millis in_use_until; /* a player is taken to be there until then */
    millis paid_until;   /* and to have just paid */
};
