#pragma once

#include "framebuffer.h"
#include "route.h"

#include <kioskade/config/settings.h>

/* A lit monitor and its two buffers. */
struct output {
    struct card card;
    struct route route;
    drmModeModeInfo mode;
    char connector_name[CARD_NAME_SIZE];
    enum rotation mounted;
    struct size shape;     /* as mode_shape gives it */
    uint64_t fingerprint;  /* of the monitor, when it was lit */
    uint64_t first_choice; /* probe_first_choice at that time */
    struct framebuffer buffers[2];
    size_t back;     /* the buffer that is not on screen */
    uint64_t frames; /* painted so far */
};

/* "HDMI-A-1", as in /sys/class/drm. */
void connector_name(const drmModeConnector *connector, char name[CARD_NAME_SIZE]);

/* Lights it, black, and takes the card over. On failure: NULL, an errno, and the card is kept. */
struct output *output_open(struct card *card, const drmModeConnector *connector,
                           const struct display_settings *settings, int *error);
void output_close(struct output *output);

/* What has happened to it that calls for starting again; NULL if nothing has. */
const char *output_trouble(const struct output *output);

/* Best effort: some panels have no standby. Afterwards the buffers count as holding nothing. */
void output_set_power(struct output *output, bool is_on);

struct surface output_surface(const struct output *output);

/* Shows what was painted on the surface, like route_flip. */
int output_present(struct output *output, const struct damage *painted, bool *pending);
