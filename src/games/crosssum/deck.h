#pragma once

#include "rational.h"
#include "settings.h"

/* Every fact of a drill. Clear it. */
struct deck {
    size_t count;
    struct card {
        struct fact fact;
        struct rational value;
    } * cards;
};

struct deck deck_make(const struct crosssum_settings *settings);
void deck_clear(struct deck *deck);
bool deck_check(const struct crosssum_settings *settings, struct complaint *why);

/* False for a division by zero. */
bool fact_value(struct fact fact, struct rational *value);
