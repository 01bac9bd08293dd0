#pragma once

#include "../pay/pay.h"

#include <kioskade/kit/odds.h>

/* The return and its parts, exactly. False only in a hurry, if that would take over a second. */
bool machine_odds(const struct machine *machine, money bet, bool is_hurried,
                  struct odds_sheet *sheet);
/* Adds the spread: exactly if that takes under about ten seconds, and else by simulation. */
void machine_add_spread(const struct machine *machine, struct odds_sheet *sheet);
void machine_simulate_spread(const struct machine *machine, struct odds_sheet *sheet);

struct odds_free_spins machine_free_spins(const struct machine *machine);

/* For `odds` and `check-config`, with their warnings. False after an error. */
bool machine_answer(const struct machine *machine, const struct odds_question *question,
                    struct odds_sheet *sheet, struct problems *problems);
