#pragma once

#include <kioskade/kit/scores.h>

void scores_save(const struct score_table *table, const struct host *host, struct change *change);
/* Enters the score, unsigned, below its equals. Its index, or -1 if it is too low. */
int32_t scores_enter(struct score_table *table, int64_t points, int32_t stage, int64_t time);
