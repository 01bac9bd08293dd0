#pragma once

#include <kioskade/kit/game.h>

/* The kinds of game that are built in. */

/* NULL past the last. */
const struct game_type *catalogue_type(size_t index);
/* The type that plays a name in `games`: its own, or else the one that takes other names. */
const struct game_type *catalogue_type_named(const char *name);
/* The type whose game has, or had, this ID; NULL if there is none. */
const struct game_type *catalogue_type_of(const char *id);

/* Every key of kioskade.ini, the games' among them. */
const struct schema *catalogue_schema(void);

/* In its game's words, or in plain ones. */
struct play_words catalogue_word_play(const struct play *play);
