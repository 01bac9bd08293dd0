#pragma once

#include "model.h"

#include <kioskade/base/ledger.h>

/* The saved game, or a new one. Symbols or a bet that the machine no longer has are replaced; the
 * balance and any free spins always stay. */
struct slot_state slot_load(const struct slot_rules *rules, const struct ledger *ledger);
money slot_saved_balance(const struct slot_rules *rules, const struct ledger *ledger);

/* Each fills in the one change that leads from the ledger to the new state. */
void slot_save_spin(const struct slot_rules *rules, const struct ledger *ledger,
                    const struct slot_state *after, struct change *change);
void slot_save_cheat(const struct slot_rules *rules, const struct ledger *ledger,
                     const struct slot_state *after, struct change *change);
void slot_save_reset(const struct slot_rules *rules, const struct ledger *ledger,
                     const struct slot_state *after, struct change *change);
void slot_save_bet(const struct slot_rules *rules, money bet, struct change *change);
void slot_save_new_game(const struct slot_rules *rules, const struct ledger *ledger,
                        const struct slot_state *after, struct change *change);
void slot_save_top_up(const struct slot_rules *rules, const struct ledger *ledger,
                      const struct slot_state *after, struct change *change);
