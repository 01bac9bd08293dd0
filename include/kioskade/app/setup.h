#pragma once

#include <kioskade/games/lineup.h>
#include <kioskade/games/offers.h>

struct app_options {
    const char *config_path; /* NULL: the defaults */
    bool config_optional;    /* a missing file means the defaults */
    const char *state_dir;   /* NULL: the state is thrown away */
    bool is_unattended;      /* nobody is there to mend a fault, so carry on as well as can be */
    bool asks_how_to_set_up; /* on screen, if there is no INI and the state has never known one */
    bool seeded;
    uint64_t seed;
};

/*
 * All that the application runs on that comes from the operator's files: the settings, and the
 * games that they offer. Reading it blocks, and may be done on any thread.
 *
 * For an unattended cabinet a copy of each accepted INI is kept with the state, and coin play is
 * left only by a file that says so.
 */
struct setup {
    struct settings settings;    /* as the file gives them */
    struct settings stocked_for; /* with the service menu's changes, as the lineup was read for */
    struct lineup lineup;
    size_t lineup_errors;
    struct offers *offers;
    bool is_fallback; /* the file was refused */
    void *ini;        /* the accepted file's bytes, if they are to be kept */
    size_t ini_size;
    const char *upshot;            /* what the fault means, if there is one */
    char fault[PROBLEM_TEXT_SIZE]; /* the first */
};

#define LAST_GOOD_FILE "last-good.ini"

/* A game that cannot be played is left out. A refused INI gives NULL, unless nobody is there: then
 * it gives the last good settings, or else ones that offer no game and give no credit. */
struct setup *setup_read_for_start(const struct app_options *options, struct problems *problems);
/* The settings alone, as that would have them. Returns NULL if the INI is accepted, or else the
 * upshot. */
const char *setup_judge_settings(const struct app_options *options, struct settings *settings,
                                 struct problems *problems);
/* NULL after any error. The ledger has the service menu's changes. */
struct setup *setup_read_for_reload(const struct app_options *options, const struct ledger *ledger,
                                    struct problems *problems);
/* Another setup on the same file, which is not read again. It has no games until they are read, for
 * its `stocked_for`. */
struct setup *setup_vary(const struct setup *setup, const struct settings *wanted);
void setup_read_games(struct setup *setup, struct problems *problems);
/* Whether its games are those that these settings would give. */
bool setup_suits(const struct setup *setup, const struct settings *settings);
/* NULL is allowed. */
void setup_free(struct setup *setup);
