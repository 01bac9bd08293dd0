#pragma once

#include <kioskade/config/settings.h>

/* What a player has chosen for their visit. It is never saved. */
struct preferences {
    char language[LANGUAGE_CODE_SIZE];
    struct access access;
};

/* What they may choose from. */
struct on_offer {
    struct preferences usual;
    struct language_codes languages; /* none, or at least two */
    bool has_access;
};

struct on_offer preferences_on_offer(const struct settings *settings);

bool preferences_equal(const struct preferences *one, const struct preferences *other);

/* With no font for a language, nobody could find the way back from it. */
bool language_can_be_shown(const char *code);

/* Whether the bottom half of the screen is a screen that the games fit. */
bool screen_can_be_lowered(struct size screen);
