#pragma once

#include "../slot/model.h"

#include <kioskade/base/problems.h>
#include <kioskade/draw/color.h>
#include <kioskade/kit/odds.h>
#include <kioskade/kit/soundtrack.h>

enum { MACHINE_MAX_SYMBOLS = 32, MACHINE_MAX_WINS = 32, MACHINE_PATH_SIZE = 1024 };

enum symbol_role { ROLE_PLAIN, ROLE_WINNER, ROLE_LOSER };

/* The part of a picture that is kept in its square frame. */
enum crop { CROP_AUTO, CROP_NO, CROP_CENTER, CROP_TOP, CROP_BOTTOM, CROP_LEFT, CROP_RIGHT };

struct machine_symbol {
    char name[SLOT_NAME_SIZE];
    const struct picture *image; /* or NULL */
    enum crop crop;
    char glyph[64];
    color ink; /* of the glyph or the name; 0 for one that suits its ground */
    enum symbol_role role;
    uint32_t weights[SLOT_MAX_REELS];
};

enum match_kind { MATCH_ANY, MATCH_SAME, MATCH_SYMBOLS };

struct machine_win {
    char name[SLOT_NAME_SIZE];
    struct match_entry {
        enum match_kind kind;
        uint32_t symbols; /* one bit for each */
    } entries[SLOT_MAX_REELS];
    bool any_order;
    money pays;    /* times the bet */
    uint32_t line; /* of its heading */
};

struct machine_look {
    color background, drum, rim, accent;
    color text; /* 0 for one that suits the background */
    /* Each of these may be NULL. */
    const struct font *font;
    const struct picture *picture, *logo;
    bool has_stars;
    bool shows_name; /* a logo with no name given stands alone */
    char tagline[256];
};

/* Stands in a window that is left out of account. Only `any` accepts it. */
enum { SYMBOL_BLANK = MACHINE_MAX_SYMBOLS };

/* The wins turned inside out, so that all are tried at once. Each value has a bit for each win. */
struct win_index {
    uint32_t accepts[SLOT_MAX_REELS][SYMBOL_BLANK + 1]; /* by entry, then symbol */
    uint32_t same[SLOT_MAX_REELS];                      /* by entry */
    uint32_t fixed, any_order;
};

/* A one-armed bandit, as its file describes it. It owns no memory. */
struct machine {
    char id[64]; /* "reels-orbit", after its file, so that editing it keeps the balance */
    char name[TITLE_SIZE];
    char file[MACHINE_PATH_SIZE];
    size_t reels;
    size_t bet_count;
    money bets[SLOT_MAX_BETS]; /* rising */
    money start_balance;
    struct machine_look look;
    struct soundtrack soundtrack;
    size_t symbol_count, win_count;
    struct machine_symbol symbols[MACHINE_MAX_SYMBOLS];
    struct machine_win wins[MACHINE_MAX_WINS]; /* best first; equals keep the file's order */
    struct win_index index;
};

/* The best win that the line makes, or NULL. `windows`, if given, gets a bit for each window that
 * the win uses. */
const struct machine_win *machine_best_win(const struct machine *machine,
                                           const struct slot_line *line, uint32_t *windows);

/* The machine must outlast the rules. They open on the winner in every window. */
struct slot_rules machine_rules(const struct machine *machine);

void machine_odds(const struct machine *machine, struct odds_sheet *sheet);

/* Whether every window shows one symbol other than the loser, and the chance of that. */
bool machine_is_of_a_kind(const struct machine *machine, const struct slot_line *line);
double machine_chance_of_a_kind(const struct machine *machine);

/* Free the result. NULL, with the reasons in problems, if it is wrong. `file` names the bytes, and
 * pictures are found from it. With no assets, only the text is read. */
struct machine *machine_read_file(const char *path, struct assets *assets,
                                  struct problems *problems);
struct machine *machine_read_memory(const char *file, const void *bytes, size_t size,
                                    struct assets *assets, struct problems *problems);

/* The sum of a reel's weights. */
uint32_t machine_stops(const struct machine *machine, size_t reel);
