#pragma once

#include <kioskade/config/settings.h>
#include <kioskade/ui/scene.h>

/* The access settings, as a player meets them. */
enum aid { AID_SCAN, AID_SCAN_STEP, AID_CALM, AID_TIME, AID_DOUBLE_PRESS, AID_LOW, AID_COUNT };

struct aid_words {
    const char *id, *title, *hint; /* the last two are for tr */
};

extern const struct aid_words aids[AID_COUNT];

/* On to its next value, and from the last to the first. */
void aid_change(struct access *access, enum aid aid);
/* Empty while it is off. */
struct wording aid_describe(const struct access *access, enum aid aid);
