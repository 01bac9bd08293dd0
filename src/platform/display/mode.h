#pragma once

#include <kioskade/config/settings.h>

#include <xf86drmMode.h>

enum { MODES_TRIED = 12 };

struct mode_list {
    size_t count;
    drmModeModeInfo modes[MODES_TRIED];
};

struct mode_wish {
    struct display_mode mode;
    bool force;
    int64_t (*copy_speed)(void); /* in bytes a second; asked only about very large modes */
};

/*
 * The modes to try, best first: the one asked for, the best of the monitor's own, then ever smaller
 * ones for a card that is short of memory or bandwidth. With force, timings are made up where none
 * are listed.
 */
struct mode_list mode_candidates(const drmModeModeInfo *offered, size_t count,
                                 const struct mode_wish *wish);

/* The shape of the lit glass, where the mode's pixels are plainly not square; else zero. */
struct size mode_shape(const drmModeModeInfo *mode, struct size millimetres);

/* Anything satisfies a wish that names no size. */
bool mode_satisfies(const drmModeModeInfo *mode, struct display_mode wanted);
