#pragma once

#include <kioskade/app/app.h>

/* Plays a script, or standard input for "-", on a panel in memory. A file is checked whole before
 * any of it is played. The stick must finish each errand at once. False, with the reason in
 * problems, on failure. */
bool replay_run(const struct app_options *options, const char *script, struct size panel,
                struct errand_runner stick, struct problems *problems);
