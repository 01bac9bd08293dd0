#pragma once

#include "../pay/pay.h"

#include <kioskade/kit/odds.h>

/* Every line that a prize machine can show, judged once. So a spin can be drawn, exactly and at
 * once, from only those lines whose prize is still in hand. */
struct urn {
    const struct machine *machine;
    uint8_t *verdicts; /* for each line, its win's number as `pay.h` has it, or PRIZE_NONE */
    int64_t ways[FIRST_WIN_PRIZE + MACHINE_MAX_WINS]; /* for each of those */
};

/* How many bytes its verdicts take. */
size_t urn_size(const struct machine *machine);
struct urn urn_fill(const struct machine *machine, uint8_t *verdicts);

/* Each of these takes a bit for each gift that is in hand. This counts losing lines too. */
int64_t urn_ways(const struct urn *urn, uint32_t in_hand);
bool urn_can_win(const struct urn *urn, uint32_t in_hand);
/* There must be some ways. */
struct slot_grid urn_draw(const struct urn *urn, uint32_t in_hand, struct random *random);

/* odds.c */
void urn_odds(const struct urn *urn, const struct stock *stock, struct odds_sheet *sheet);
void urn_warn_of_idle_wins(const struct urn *urn, struct problems *problems);
