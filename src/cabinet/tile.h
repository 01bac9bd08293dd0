#pragma once

#include "shelf.h"

/* A game's tile in the lobby. The control is given the game's name and title. */
void tile_view(struct scene *scene, const struct instance *game, struct control control);
