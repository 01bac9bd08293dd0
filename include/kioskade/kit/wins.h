#pragma once

#include <kioskade/base/money.h>

#include <stddef.h>

/* A play's `wins`, to and from the JSON that the history keeps. */

struct win {
    const char *name;
    money pays;
};

/* Free the result. */
char *wins_to_json(const struct win *wins, size_t count);
/* Their names, with ", " between. Free the result. */
char *wins_names(const char *json);
