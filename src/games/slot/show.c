#include "show.h"

static millis tracing_begins(const struct slot_state *state)
{
    return SHOW_ALL_MS + (state->outcome.free_spins > 0 ? SHOW_AWARD_MS : 0);
}

millis show_length(const struct slot_rules *rules, const struct slot_state *state)
{
    size_t traced = rules->rows > 1 ? state->outcome.win_count : 0;
    return traced > 0 || state->outcome.free_spins > 0
               ? tracing_begins(state) + (millis)traced * SHOW_WIN_MS
               : 0;
}

struct show show_at(const struct slot_rules *rules, const struct slot_state *state, millis elapsed)
{
    /* Until the first is played, whoever comes by is told of them. */
    if (elapsed >= show_length(rules, state))
        return (struct show){.awarded = state->round.played == 0 ? state->round.left : 0};
    millis tracing = elapsed - tracing_begins(state);
    if (tracing < 0)
        return (struct show){.awarded = elapsed >= SHOW_ALL_MS ? state->outcome.free_spins : 0};
    return (struct show){&state->outcome.wins[tracing / SHOW_WIN_MS], tracing % SHOW_WIN_MS, 0};
}
