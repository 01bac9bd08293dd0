#pragma once

#include <kioskade/kit/scores.h>

/* Enters the score, unsigned, below its equals. Its index, or -1 if it is too low. */
int32_t scores_enter(struct score_table *table, int64_t points, int32_t stage, int64_t time);

bool initials_are_refused(const char *initials, const struct score_settings *settings);
