/* Wins that take a line's windows in any order. */
#include "pay.h"

#include <kioskade/base/text.h>

/* For each window and entry, the wins in which the one can be the other. */
struct fits {
    uint32_t wins[SLOT_MAX_REELS][SLOT_MAX_REELS];
};

/* `same` stands for that symbol, and the wilds in the given windows must stand in for another. */
static void find_fits(const struct machine *machine, const uint8_t *hand, uint8_t same,
                      uint32_t standing_in, struct fits *fits)
{
    const struct machine_index *index = &machine->index;
    for (size_t window = 0; window < machine->reels; window++) {
        uint8_t symbol = hand[window];
        for (size_t entry = 0; entry < machine->reels; entry++) {
            uint32_t itself = standing_in >> window & 1 ? 0 : index->as_itself[entry][symbol];
            uint32_t stand_in = index->as_stand_in[entry][symbol];
            itself &= symbol == same ? UINT32_MAX : ~index->same[entry];
            stand_in &= index->replaceable & symbol_bit(same) ? UINT32_MAX : ~index->same[entry];
            fits->wins[window][entry] = itself | stand_in;
        }
    }
}

/* Which of these wins can give each entry a window of its own. */
static uint32_t place_entries(size_t reels, uint32_t wins, const struct fits *fits)
{
    uint32_t all = (UINT32_C(1) << reels) - 1;
    /* For each set of n entries, the wins in which those entries can take the first n windows. */
    uint32_t placed[1 << SLOT_MAX_REELS] = {wins};
    uint8_t next_window[1 << SLOT_MAX_REELS] = {0};
    for (uint32_t taken = 0; taken < all; taken++) {
        for (uint32_t rest = placed[taken] ? all & ~taken : 0; rest; rest &= rest - 1) {
            int entry = __builtin_ctz(rest);
            uint32_t more = taken | UINT32_C(1) << entry;
            placed[more] |= placed[taken] & fits->wins[next_window[taken]][entry];
            next_window[more] = (uint8_t)(next_window[taken] + 1);
        }
    }
    return placed[all];
}

static uint32_t wins_made(const struct machine *machine, const uint8_t *hand, uint32_t untried,
                          uint32_t standing_in)
{
    uint32_t with_same = 0, made = 0, seen = 0;
    for (size_t entry = 0; entry < machine->reels; entry++)
        with_same |= machine->index.same[entry];
    for (size_t window = 0; window < machine->reels && untried; window++) {
        if (seen & symbol_bit(hand[window]))
            continue;
        seen |= symbol_bit(hand[window]);
        struct fits fits;
        find_fits(machine, hand, hand[window], standing_in, &fits);
        made |= place_entries(machine->reels, untried, &fits);
        untried &= with_same & ~made;
    }
    return made;
}

/* Each set of the multiplying wilds is tried as the ones that stand in, from none upwards. */
static struct hand_verdict find_best(const struct tariff *tariff, const uint8_t *hand)
{
    const struct machine *machine = tariff->machine;
    struct hand_verdict best = {0};
    uint32_t wilds = 0, set = 0, possible = machine->index.any_order;
    for (size_t window = 0; window < machine->reels; window++)
        wilds |= machine->index.multipliers & symbol_bit(hand[window]) ? 1U << window : 0;
    do {
        int64_t multiplier = wilds_multiplier(machine, hand, set);
        uint32_t made = wins_made(machine, hand, possible, set);
        possible = set == 0 ? made : possible;
        for (; made; made &= made - 1) {
            uint16_t prize = (uint16_t)(FIRST_WIN_PRIZE + __builtin_ctz(made));
            money pays = money_times(prize_pays(tariff, prize), multiplier);
            if (pays > best.pays || (pays == best.pays && prize < best.prize))
                best = (struct hand_verdict){0, pays, prize};
        }
        set = (set - wilds) & wilds;
    } while (set != 0 && possible);
    return best;
}

/* How many there are of each symbol, with no regard to which of its twins that is. Never 0. */
static uint64_t key_of(const struct machine *machine, const uint8_t *hand)
{
    uint8_t counts[NO_SYMBOL + 1] = {0};
    uint16_t groups[SLOT_MAX_REELS] = {0};
    size_t count = 0;
    for (size_t window = 0; window < machine->reels; window++)
        counts[hand[window]]++;
    for (size_t window = 0; window < machine->reels; window++) {
        uint8_t symbol = hand[window];
        if (counts[symbol] == 0)
            continue;
        uint16_t group = (uint16_t)(machine->index.twins[symbol] << 3 | counts[symbol]);
        size_t place = count++;
        for (; place > 0 && groups[place - 1] > group; place--)
            groups[place] = groups[place - 1];
        groups[place] = group;
        counts[symbol] = 0;
    }
    uint64_t key = 0;
    for (size_t i = 0; i < count; i++)
        key = key << 9 | groups[i];
    return key;
}

struct hand_verdict judge_hand(const struct tariff *tariff, const uint8_t *hand)
{
    if (!tariff->memo)
        return find_best(tariff, hand);
    uint64_t key = key_of(tariff->machine, hand);
    struct hand_verdict *known =
        &tariff->memo->verdicts[hash_words(HASH_START, &key, 1) >> (64 - HAND_MEMO_BITS)];
    if (known->key != key) {
        *known = find_best(tariff, hand);
        known->key = key;
    }
    return *known;
}
