#pragma once

#include <kioskade/app/app.h>

/* Reads the INI. For a cabinet's daemon, a copy of each accepted file is kept with the state, and
 * coin play is left only by a file that says so. False, with the settings untouched, if refused. */
bool settings_source_read(const struct app_options *options, struct settings *settings,
                          struct problems *problems);

/* The state folder must be ours by now. */
void settings_source_keep(const struct app_options *options);

/* What to run on when the INI is refused at start: the last good settings, or else, returning
 * false, ones that offer no game and give no credit. */
bool settings_source_fall_back(const struct app_options *options, struct settings *settings);
