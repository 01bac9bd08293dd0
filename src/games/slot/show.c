#include "show.h"

const struct celebration celebrations[TIER_COUNT] = {
    [TIER_NONE] = {0, 0, SHOW_ALL_MS, 0},         [TIER_SMALL] = {0, 550, SHOW_ALL_MS, 1200},
    [TIER_NICE] = {0, 1400, SHOW_ALL_MS, 2400},   [TIER_BIG] = {SHOW_ALL_MS, 2700, 3800, 3800},
    [TIER_TOP] = {SHOW_ALL_MS, 5400, 8400, 8400},
};

static millis tracing_begins(const struct slot_state *state, enum tier tier)
{
    return celebrations[tier].placard_until + (state->outcome.free_spins > 0 ? SHOW_AWARD_MS : 0);
}

millis show_length(const struct slot_rules *rules, const struct slot_state *state, enum tier tier)
{
    size_t traced = rules->rows > 1 ? state->outcome.win_count : 0;
    millis length = tracing_begins(state, tier) + (millis)traced * SHOW_WIN_MS;
    return length > SHOW_ALL_MS ? length : 0;
}

struct show show_at(const struct slot_rules *rules, const struct slot_state *state, enum tier tier,
                    millis elapsed)
{
    /* Until the first is played, whoever comes by is told of them. */
    if (elapsed >= show_length(rules, state, tier))
        return (struct show){.awarded = state->round.played == 0 ? state->round.left : 0};
    if (elapsed < celebrations[tier].placard_until)
        return (struct show){.has_placard = elapsed >= SHOW_ALL_MS};
    millis tracing = elapsed - tracing_begins(state, tier);
    if (tracing < 0)
        return (struct show){.awarded = state->outcome.free_spins};
    return (struct show){.traced = &state->outcome.wins[tracing / SHOW_WIN_MS],
                         .traced_for = tracing % SHOW_WIN_MS};
}
