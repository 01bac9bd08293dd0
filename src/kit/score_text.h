#pragma once

#include <kioskade/kit/scores.h>

static inline struct figure score_figure(const struct score *score)
{
    return score->stage ? figure_count(score->points) : figure_money(score->points);
}
