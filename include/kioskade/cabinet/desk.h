#pragma once

#include <kioskade/base/clock.h>
#include <kioskade/base/errand.h>
#include <kioskade/base/health.h>
#include <kioskade/base/ledger.h>
#include <kioskade/base/sound.h>
#include <kioskade/base/transform.h>
#include <kioskade/config/settings.h>

/* A place as fractions of the unrotated panel. */
struct spot {
    double x, y;
};

/* All that the service menu may ask of the application. */
struct desk {
    const struct health *health;
    const struct transform *transform;
    const struct settings *file; /* as the INI gave them */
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
};
