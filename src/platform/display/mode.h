#pragma once

#include <kioskade/config/settings.h>

#include <xf86drmMode.h>

enum { MODES_TRIED = 12 };

struct mode_list {
    size_t count;
    drmModeModeInfo modes[MODES_TRIED];
};

/*
 * The modes to try, best first: the one asked for, the monitor's own, then ever smaller ones for a
 * card that is short of memory or bandwidth. With force, timings are made up where none are listed.
 */
struct mode_list mode_candidates(const drmModeModeInfo *offered, size_t count,
                                 struct display_mode wanted, bool force);

/* Anything satisfies a wish that names no size. */
bool mode_satisfies(const drmModeModeInfo *mode, struct display_mode wanted);
