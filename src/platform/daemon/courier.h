#pragma once

#include <kioskade/app/app.h>

#include <systemd/sd-event.h>

/* Carries the application's errands to the unit that has root, and never waits for it. */
struct courier;

/* It also reports an import that failed just before this start. */
struct courier *courier_open(sd_event *loop, struct app *app, const char *state_dir);
void courier_close(struct courier *courier);
