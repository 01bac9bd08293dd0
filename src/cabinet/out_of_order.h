#pragma once

#include <kioskade/kit/screen.h>

/* The screen that stands in for the games while they cannot be played. */
struct out_of_order {
    char cause[PROBLEM_TEXT_SIZE];
    const char *advice;
};

extern const struct screen_type out_of_order_screen;
