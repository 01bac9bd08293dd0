#pragma once

#include "format.h"

#include <kioskade/store.h>

/* False only when it is certain that nothing was ever saved here. */
bool inspect_finds_state(const char *dir);

/* Checks the whole state file and reads it into an empty ledger, without writing a byte or
 * creating a file. On failure the ledger stays empty. */
bool inspect_state(const char *dir, struct ledger *ledger, struct seal *seal,
                   struct problems *problems);

/* The same, also reading the plays into an empty history unless that is NULL. */
bool inspect_with_history(const char *dir, struct ledger *ledger, struct seal *seal,
                          struct history *history, struct problems *problems);
