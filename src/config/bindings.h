#pragma once

#include "draft.h"

/* Takes the action's signals away from every other action. */
void bindings_claim(struct settings *settings, enum action action);

/* Gives the actions that keep their default signals those that no action has been given. */
void bindings_add_defaults(struct draft *draft);
