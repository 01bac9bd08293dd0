#pragma once

#include "model.h"

#include <kioskade/base/clock.h>

/* What follows the reels' stop: all wins at once; a placard, for a large one; the free spins that
 * were won, if any; each win in turn, on a grid; and then all at once again, at rest. */

enum { SHOW_ALL_MS = 900, SHOW_AWARD_MS = 2400, SHOW_WIN_MS = 1200 };

/* How a tier is celebrated, in milliseconds from the stop. */
struct celebration {
    millis count_from, count_until;
    millis placard_until; /* from SHOW_ALL_MS; that itself if there is none */
    millis lively_until;
};

extern const struct celebration celebrations[TIER_COUNT];

struct show {
    const struct slot_win *traced; /* NULL: all of them */
    millis traced_for;
    int64_t awarded; /* the free spins that are being announced, or 0 */
    bool has_placard;
};

struct show show_at(const struct slot_rules *rules, const struct slot_state *state, enum tier tier,
                    millis elapsed);
/* When the last win has been traced; 0 if there is nothing to show but all at once. */
millis show_length(const struct slot_rules *rules, const struct slot_state *state, enum tier tier);
