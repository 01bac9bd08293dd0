#pragma once

#include <kioskade/app/app.h>

/* Plays in a desktop window until it is closed. Returns an exit status. */
int window_run(const struct app_options *options, struct size size);
