#pragma once

#include <kioskade/base/health.h>

/* What `systemctl status` was last told. Start it zeroed. */
struct notice {
    char status[1000];
};

/* Sends every trouble, or else the screen in use, if that is news. */
void notice_update(struct notice *notice, const struct health *health);
