#pragma once

#include "model.h"

#include <kioskade/base/ledger.h>

/* The saved game, or a new one. Symbols or a bet that the machine no longer has are replaced; the
 * balance and any free spins always stay. */
struct slot_state slot_load(const struct slot_rules *rules, const struct ledger *ledger);
/* False if there is none that this machine can show. */
bool slot_load_grid(const struct slot_rules *rules, const struct ledger *ledger,
                    struct slot_grid *grid);
money slot_saved_balance(const struct slot_rules *rules, const struct ledger *ledger);

/* Each fills in the one change that leads from the ledger to the new state. */
void slot_save_spin(const struct slot_rules *rules, const struct ledger *ledger,
                    const struct slot_state *after, struct change *change);
/* Only the grid and the history's row, in which the wins pay nothing. */
void slot_save_moneyless_spin(const struct slot_rules *rules, const struct slot_outcome *outcome,
                              const char *detail, struct change *change);
void slot_save_cheat(const struct slot_rules *rules, const struct ledger *ledger,
                     const struct slot_state *after, struct change *change);
void slot_save_reset(const struct slot_rules *rules, const struct ledger *ledger,
                     const struct slot_state *after, struct change *change);
void slot_save_bet(const struct slot_rules *rules, money bet, struct change *change);
void slot_save_new_game(const struct slot_rules *rules, const struct ledger *ledger,
                        const struct slot_state *after, struct change *change);
void slot_save_top_up(const struct slot_rules *rules, const struct ledger *ledger,
                      const struct slot_state *after, struct change *change);
