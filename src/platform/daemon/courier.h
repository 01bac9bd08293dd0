#pragma once

#include <kioskade/app/app.h>

#include <systemd/sd-event.h>

/* Carries the application's errands to the unit that has root, and never waits for it. */
struct courier;

struct courier *courier_open(sd_event *loop, struct app *app);
void courier_close(struct courier *courier);
