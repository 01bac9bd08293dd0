#pragma once

#include <kioskade/kit/brand.h>
#include <kioskade/kit/game.h>

/* No game may have this name. */
#define LOBBY_NAME "lobby"

/* The games that the settings offer, read from the disk and checked, in the settings' order; the
 * brand that they stand under; and the files that all of those name. */
struct lineup {
    struct assets *assets;
    struct brand brand;
    size_t count;
    struct game games[GAMES_LIMIT];
};

/* It blocks. A game that cannot be played is reported and left out. */
void lineup_load(struct lineup *lineup, const struct settings *settings, enum load_purpose purpose,
                 struct problems *problems);
void lineup_clear(struct lineup *lineup);

/* Reports all that can be found out about those games without playing them. False after an error.
 */
bool lineup_check(const struct settings *settings, struct problems *problems);
/* The odds of a game or file that is named on the command line. False after an error. */
bool lineup_odds_of(const char *operand, const struct odds_question *question,
                    struct odds_sheet *sheet, struct problems *problems);
