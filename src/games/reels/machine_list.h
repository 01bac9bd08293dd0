#pragma once

#include <kioskade/kit/choices.h>

/* Each machine that is found by its name alone: the operator's own, and then the shipped ones. */
void machine_list(const struct settings *settings, struct choices *choices);
/* The same, as `games` would name them: the one that [reels] chooses goes by that name. */
void machine_list_for_games(const struct settings *settings, struct choices *choices);
