#pragma once

#include <kioskade/app.h>

#include <systemd/sd-event.h>

/* Every button, stick, panel and mouse, as they come and go, feeding the application. */
struct input;

/* Starts with app_settings(app)->input. It never fails: trouble is reported as HEALTH_INPUT. */
struct input *input_open(sd_event *loop, struct app *app);

/* Reopens the devices if the settings differ from those in force. */
void input_configure(struct input *input, const struct input_settings *settings);

/* Ends the grabs. Call it before app_close. NULL is allowed. */
void input_close(struct input *input);
