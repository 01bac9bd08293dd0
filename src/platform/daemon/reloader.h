#pragma once

#include <kioskade/app/app.h>

#include <systemd/sd-event.h>

/* Reads the settings and the games' files again, on a thread, and gives them to the application. */
struct reloader;

/* The options must outlast it. */
struct reloader *reloader_open(sd_event *loop, struct app *app, const struct app_options *options);
void reloader_close(struct reloader *reloader);
void reloader_start(struct reloader *reloader);
/* From a start until its settings are in force, or have been refused. */
bool reloader_is_busy(const struct reloader *reloader);
