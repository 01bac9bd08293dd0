#pragma once

#include "../slot/model.h"
#include "machine_words.h"

#include <kioskade/base/language.h>
#include <kioskade/base/problems.h>
#include <kioskade/draw/color.h>
#include <kioskade/kit/gifts.h>
#include <kioskade/kit/soundtrack.h>

enum { MACHINE_MAX_SYMBOLS = 32, MACHINE_MAX_WINS = 32, MACHINE_PATH_SIZE = 1024 };
enum {
    MACHINE_MAX_LINES = 100,
    MACHINE_MAX_STRIP = 1000,
    MACHINE_MAX_WILDS = 4,
    MACHINE_MAX_SCATTERS = 4
};
enum { MACHINE_MAX_CELLS = SLOT_MAX_REELS * SLOT_MAX_ROWS };

enum symbol_role { ROLE_PLAIN, ROLE_WINNER, ROLE_LOSER, ROLE_WILD, ROLE_SCATTER, ROLE_BLANK };

/* The part of a picture that is kept in its square frame. */
enum crop { CROP_AUTO, CROP_NO, CROP_CENTER, CROP_TOP, CROP_BOTTOM, CROP_LEFT, CROP_RIGHT };

struct machine_symbol {
    char name[SLOT_NAME_SIZE];
    const struct picture *image; /* or NULL */
    enum crop crop;
    char glyph[64];
    color ink; /* of the glyph or the name; 0 for one that suits its ground */
    enum symbol_role role;
    uint32_t weights[SLOT_MAX_REELS]; /* with strips, how often it is on each */
    /* By the length of its run, or the number of scatters, less 1. Only `levels` are given. */
    size_t levels;
    money pays[MACHINE_MAX_CELLS];
    int32_t free_spins[MACHINE_MAX_CELLS];
    int32_t multiplier; /* 1, unless it is a wild that has one */
    bool multiplies_each;
    uint32_t line; /* of its heading */
};

enum match_kind { MATCH_ANY, MATCH_SAME, MATCH_SYMBOLS };

struct machine_win {
    char name[SLOT_NAME_SIZE];
    struct match_entry {
        enum match_kind kind;
        uint32_t symbols; /* one bit for each */
    } entries[SLOT_MAX_REELS];
    bool any_order, takes_wilds;
    money pays;                  /* times the bet; 0 where there are prizes */
    money prizes[SLOT_MAX_BETS]; /* the whole prize at each of the machine's bets */
    size_t gift;                 /* on a machine that has any; `pays` is then only its rank */
    uint32_t line;               /* of its heading */
};

struct machine_look {
    color background, drum, rim, accent;
    color text; /* 0 for one that suits the background */
    /* Each of these may be NULL. */
    const struct font *font;
    const struct picture *picture, *logo;
    bool has_stars;
    bool shows_name;            /* a logo with no name given stands alone */
    bool is_named, is_coloured; /* by its file; else a prize machine takes the cabinet's brand */
    char tagline[256];
};

/* Past this many different lines, a prize machine is refused. */
enum { MACHINE_MAX_GIFT_LINES = 300000 };

/* What a prize machine gives in place of money. Any other has an empty list. */
struct machine_gifts {
    struct gift_list list;
    struct machine_symbol faces[GIFTS_LIMIT]; /* each one's picture or glyph, if it has either */
    millis pulses[GIFTS_LIMIT];
    millis next_turn; /* NEVER: when staff say */
};

/* Stands in a window that is left out of account. Only `any` accepts it. */
enum { NO_SYMBOL = MACHINE_MAX_SYMBOLS };

/* The symbols and wins turned inside out, so that all are tried at once. */
struct machine_index {
    /* Each of these has a bit for each win. The first two are by entry, then symbol. */
    uint32_t as_itself[SLOT_MAX_REELS][NO_SYMBOL + 1], as_stand_in[SLOT_MAX_REELS][NO_SYMBOL + 1];
    uint32_t same[SLOT_MAX_REELS];
    uint32_t fixed, any_order, with_wilds;
    /* And these for each symbol. */
    uint32_t runs, wilds, multipliers, replaceable, blanks;
    uint32_t counts_for[NO_SYMBOL + 1]; /* the symbols whose run it carries on */

    uint8_t twins[NO_SYMBOL + 1]; /* the first symbol that every any-order win treats alike */

    size_t scatter_count, once_count;
    uint8_t scatters[MACHINE_MAX_SCATTERS];
    uint8_t once[MACHINE_MAX_WILDS]; /* the wilds that multiply a win once */
    uint32_t stops[SLOT_MAX_REELS];  /* the sum of each reel's weights */
};

/* A slot machine, as its file describes it. It owns no memory. */
struct machine {
    char id[64]; /* "reels-orbit", after its file, so that editing it keeps the balance */
    char name[TITLE_SIZE];
    char file[MACHINE_PATH_SIZE];
    size_t reels, rows;
    bool pays_ways, has_strips, has_prizes;
    size_t line_count;                                /* 0 where ways pay */
    uint8_t lines[MACHINE_MAX_LINES][SLOT_MAX_REELS]; /* a row for each reel */
    uint8_t strips[SLOT_MAX_REELS][MACHINE_MAX_STRIP];
    int32_t free_spin_multiplier;
    bool retriggers;
    int64_t cost;
    size_t bet_count;
    money bets[SLOT_MAX_BETS]; /* rising */
    money start_balance;
    struct machine_look look;
    struct machine_words words;
    struct soundtrack soundtrack;
    size_t symbol_count, win_count;
    struct machine_symbol symbols[MACHINE_MAX_SYMBOLS];
    struct machine_win wins[MACHINE_MAX_WINS]; /* best first; equals keep the file's order */
    struct machine_gifts gifts;
    struct machine_index index;
};

static inline bool machine_gives_gifts(const struct machine *machine)
{
    return machine->gifts.list.count > 0;
}

/* The machine must outlast the rules. */
struct slot_rules machine_rules(const struct machine *machine);

/* The one that a new game opens on, and that leads its poster. */
uint16_t machine_lead_symbol(const struct machine *machine);

/* For Cheat: whether the one line shows one picture throughout, and the chance of that. With more
 * lines, or ways, the chance is 0. */
bool machine_is_of_a_kind(const struct machine *machine, const struct slot_grid *grid);
double machine_chance_of_a_kind(const struct machine *machine);

/* Turns a reel of one row to that symbol: with strips, to any of the stops that show it. */
void machine_show_symbol(const struct machine *machine, struct slot_grid *grid, size_t reel,
                         uint16_t symbol, struct random *random);

/* Counting round the end of its strip, either way. */
uint16_t machine_strip_symbol(const struct machine *machine, size_t reel, int64_t stop);

static inline uint32_t symbol_bit(size_t symbol)
{
    return symbol < NO_SYMBOL ? UINT32_C(1) << symbol : 0;
}

/* Free the result. NULL, with the reasons in problems, if it is wrong. `file` names the bytes, and
 * pictures are found from it. With no assets, only the text is read. */
struct machine *machine_read_file(const char *path, struct assets *assets,
                                  struct problems *problems);
struct machine *machine_read_memory(const char *file, const void *bytes, size_t size,
                                    struct assets *assets, struct problems *problems);
