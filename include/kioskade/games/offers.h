#pragma once

#include <kioskade/kit/game.h>

enum { DIALS_LIMIT = 16 };

/* All that the service menu can choose from which has to be looked for on the disk. */
struct offers {
    struct choices games;
    size_t dial_count;
    struct offered_dial {
        const struct setting *setting;
        const char *title, *hint;
        struct choices choices;
    } * dials[DIALS_LIMIT];
    char **zones; /* as calendar_list_zones gives them */
};

/* It blocks. The dials are the cabinet's, and those of the games that are on offer. `file` is the
 * same settings without the menu's changes. */
struct offers *offers_find(const struct settings *settings, const struct settings *file);
/* NULL is allowed. */
void offers_free(struct offers *offers);
