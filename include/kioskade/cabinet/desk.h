#pragma once

#include <kioskade/base/clock.h>
#include <kioskade/base/errand.h>
#include <kioskade/base/health.h>
#include <kioskade/base/ledger.h>
#include <kioskade/base/sound.h>
#include <kioskade/base/transform.h>
#include <kioskade/config/settings.h>
#include <kioskade/games/offers.h>

/* A place as fractions of the unrotated panel. */
struct spot {
    double x, y;
};

/* The ledger has this key once the cabinet has been set up, on screen or by a file. */
#define SET_UP_KEY "cabinet.set_up"

/* All that the service menu may ask of the application. */
struct desk {
    const struct health *health;
    const struct transform *transform;
    const struct settings *file; /* as the INI gave them */
    const struct offers *offers; /* these two last until the games change */
    bool is_new;                 /* it is to be set up on screen, unless that has been done */
    struct sound_outputs outputs;
    struct spot finger; /* the latest touch, before calibration */
    /* Puts settings in force until they are kept or undone. The games are not told. */
    void (*try_out)(struct desk *desk, const struct settings *settings);
    /* Adds to the change whatever saves the settings in force. */
    void (*keep)(struct desk *desk, struct change *change);
    void (*undo)(struct desk *desk);

    /* Begins what needs root. Any earlier errand goes on unheard. */
    void (*ask)(struct desk *desk, const struct errand *errand, millis now);
    struct errand_report errand; /* of the latest; a page ticks when it changes */

    /* Reads the games for other settings. Unless that fails, it saves those, and the games change.
     * None may be pending. */
    void (*propose)(struct desk *desk, const struct settings *settings);
    enum receipt proposal;
    char refusal[PROBLEM_TEXT_SIZE]; /* why it failed; empty if the disk is to blame */
};
