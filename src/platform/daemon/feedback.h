#pragma once

#include <kioskade/app/app.h>

#include <systemd/sd-event.h>

/* What the cabinet gives back besides the picture: sound and lamps. */
struct feedback;

struct feedback *feedback_open(sd_event *loop, struct app *app);
void feedback_close(struct feedback *feedback);

/* Call it after each advance. It never waits for a device. */
void feedback_update(struct feedback *feedback);
