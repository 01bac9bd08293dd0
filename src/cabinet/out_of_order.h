#pragma once

#include <kioskade/base/problems.h>
#include <kioskade/kit/screen.h>

/* The screen that stands in for the games while they cannot be played. */
struct out_of_order {
    char cause[PROBLEM_TEXT_SIZE];
    const char *advice;
    int64_t coins; /* counted, and not yet saved */
};

extern const struct screen_type out_of_order_screen;
