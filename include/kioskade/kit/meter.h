#pragma once

#include <kioskade/base/language.h>

enum unit { UNIT_COUNT, UNIT_MONEY, UNIT_NAMES /* a text, with ", " between them */ };

/* For commands, and for the screen. */
struct figure unit_figure(enum unit unit, int64_t number);
struct figure unit_shown(enum unit unit, int64_t number);

/* A saved value that operators can read. A table of them ends with one that has no name, and is all
 * that the service menu, `status` and the metrics know of them. */
struct meter {
    const char *name;  /* the last part of its ledger key, and its name in JSON */
    const char *title; /* in the service menu; for tr */
    const char *label; /* in the text of `status`; NULL for its name */
    enum unit unit;
    const char *metric, *help; /* its own, in Prometheus; NULL to go among the rest */
    const char *return_on;     /* the meter of stakes, if this one is of what they won */
    const char *note;          /* what it counts, if its title leaves that in doubt; for tr */
};

/* NULL if the table, which may itself be NULL, has none of that name. */
const struct meter *meter_find(const struct meter *table, const char *name);

#define CABINET_ID "cabinet"
extern const struct meter cabinet_meters[];

/* Rows that any game may have, under a title of its own. */
#define METER_GAMES(title)                                                                         \
    {                                                                                              \
        "games", title, .metric = "games_total", .help = "Games started."                          \
    }
#define METER_PLAYS(title)                                                                         \
    {                                                                                              \
        "plays", title, .metric = "plays_total", .help = "Plays made."                             \
    }
