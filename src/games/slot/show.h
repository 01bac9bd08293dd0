#pragma once

#include "model.h"

#include <kioskade/base/clock.h>

/* What follows the reels' stop: all wins at once; the free spins that were won, if any; each win in
 * turn, on a grid; and then all at once again, at rest. */

enum { SHOW_ALL_MS = 900, SHOW_AWARD_MS = 2400, SHOW_WIN_MS = 1200 };

struct show {
    const struct slot_win *traced; /* NULL: all of them */
    millis traced_for;
    int64_t awarded; /* the free spins that are being announced, or 0 */
};

struct show show_at(const struct slot_rules *rules, const struct slot_state *state, millis elapsed);
millis show_length(const struct slot_rules *rules, const struct slot_state *state);
