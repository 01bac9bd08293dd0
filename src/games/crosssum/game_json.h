#pragma once

#include "model.h"

/* A game in progress as JSON text, without its score and stage. The caller frees it. */
char *game_json_write(const struct crosssum *game);

/* Fills a zeroed game. False unless the text is a whole game that can be played on. */
bool game_json_read(struct crosssum *game, const char *text);
