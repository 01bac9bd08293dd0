#pragma once

#include "model.h"

struct level level_first(const struct crosssum_settings *settings);

/* Brings a level within settings that may have changed since it was reached. */
void level_fit(struct level *level, const struct crosssum_world *world);

bool level_has(const struct level *level, enum twist twist);
bool level_has_sign(const struct level *level, char sign);

/* The operator that a twist brings in, or 0. */
char twist_sign(enum twist twist);

/* A twist that the game's next grid could have, other than those refused, which are bits like
 * level.twists. TWIST_NONE if there is none. */
enum twist level_choose_twist(const struct crosssum *game, uint32_t refused,
                              const struct crosssum_world *world);

/* The game's level with that twist. */
struct level level_raise(const struct crosssum *game, enum twist twist,
                         const struct crosssum_settings *settings);

/* How many of the targets take three numbers or more. */
int32_t level_count_long_targets(const struct crosssum *game);
