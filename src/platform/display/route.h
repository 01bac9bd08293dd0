#pragma once

#include "card.h"

#include <kioskade/base/surface.h>

/* The way from a buffer to a monitor: plane, CRTC, connector. */
struct route {
    const struct card *card;
    uint32_t connector, crtc;
    uint32_t plane; /* 0 if the driver shows none */
    uint32_t fb_property, damage_property;
    bool atomic;
};

/* False if no CRTC can drive the connector. */
bool route_find(struct route *route, const struct card *card, const drmModeConnector *connector);

bool route_takes_format(const struct route *route, uint32_t fourcc);

/* These return 0 or an errno. Setting the mode waits until the buffer is on screen. */
int route_set_mode(const struct route *route, drmModeModeInfo mode, uint32_t buffer);

/* If it sets `pending`, the card sends an event once the buffer is on screen. */
int route_flip(const struct route *route, drmModeModeInfo mode, uint32_t buffer,
               const struct damage *damage, bool *pending);
