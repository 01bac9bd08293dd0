#pragma once

#include "machine.h"

#include <kioskade/kit/game.h>

/* The machine of that name or path; free it. The name "reels" stands for the one that [reels]
 * machine chooses. NULL, with the reasons in problems, if there is none or it is wrong. */
struct machine *machine_find(const char *name, const struct loading *loading);
