#include "finish.h"
#include "save.h"

struct signing slot_finish(const struct slot *slot, struct slot_state *state, struct change *change)
{
    money best = state->best;
    state->best = 0;
    if (state->has_cheated || best <= slot->rules->start_balance)
        return SIGNING_NONE;
    return signing_begin(slot->host, best, 0, change);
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
