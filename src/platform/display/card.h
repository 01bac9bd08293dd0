#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

enum { CARD_NAME_SIZE = 64 };

/* An open DRM device. */
struct card {
    int fd;
    char path[CARD_NAME_SIZE];
    char driver[CARD_NAME_SIZE];
    bool atomic;
    drmModeRes *resources; /* NULL if it only renders */
};

/* Returns 0 or an errno. The card must be closed either way. */
int card_open(struct card *card, const char *path);
/* Another handle on the same open file, which stays master until all are closed. False, with
 * nothing to close, if there is no such card or it has been removed. */
bool card_share(struct card *copy, const struct card *card);
void card_close(struct card *card);

/* "card1" */
const char *card_name(const struct card *card);

/* By "card1", a path or the driver's name. */
bool card_is_called(const struct card *card, const char *name);

/* False while another program holds the card. Only reopening it can then succeed. */
bool card_take_master(const struct card *card);

/* A property of a connector, CRTC or plane. Its id is 0 if the object has none of that name. */
struct property {
    uint32_t id;
    uint64_t value;
    char choice[DRM_PROP_NAME_LEN]; /* the value's name, for an enumeration */
};

struct property card_property(const struct card *card, uint32_t object, const char *name);
