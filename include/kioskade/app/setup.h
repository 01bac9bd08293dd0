#pragma once

#include <kioskade/games/lineup.h>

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
    struct settings settings;
    struct lineup lineup;
    void *ini; /* the accepted file's bytes, if they are to be kept */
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
/* NULL after any error. */
struct setup *setup_read_for_reload(const struct app_options *options, struct problems *problems);
/* NULL is allowed. */
void setup_free(struct setup *setup);
