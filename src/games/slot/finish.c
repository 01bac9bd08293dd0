#include "finish.h"
#include "save.h"

struct goal slot_goal(const struct slot *slot, const struct slot_state *state)
{
    money start = slot->rules->start_balance;
    return (struct goal){UNIT_MONEY,
                         slot->scores.rows[0].points,
                         start,
                         state->best > start ? state->best : start,
                         state->has_cheated ? BAR_CHEAT : BAR_NONE,
                         state->added > 0 ? TR_LATER("YOUR BEST, LESS WHAT WAS ADDED")
                                          : TR_LATER("YOUR BEST BALANCE")};
}

struct ending slot_finish(const struct slot *slot, struct slot_state *state, struct change *change)
{
    struct goal goal = slot_goal(slot, state);
    state->best = 0;
    return ending_make(slot->host, &goal, 0, change);
}

bool slot_is_in_hand(const struct slot *slot)
{
    const struct ending *ending = &slot->host->visit.ending;
    if (slot->is_spinning || slot->spins_next)
        return true;
    return ending->has_happened && !slot->hides_ending
               ? ending->shown_at == NEVER || ending->awaits_initials
               : slot->state.has_played && !slot_is_broke(slot->rules, &slot->state);
}

void slot_abandon(const struct slot *slot, struct change *change)
{
    struct slot_state state = slot_load(slot->rules, slot->host->ledger);
    struct slot_state fresh = slot_unplayed(slot->rules);
    if (!state.has_played && state.balance == fresh.balance && state.round.left == 0)
        return;
    slot_finish(slot, &state, change);
    slot_save_reset(slot->rules, slot->host->ledger, &fresh, change);
}
