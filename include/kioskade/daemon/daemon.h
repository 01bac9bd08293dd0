#pragma once

#include <kioskade/app/app.h>

/* Runs the cabinet on KMS and evdev until SIGTERM or SIGINT. Returns an exit status. */
int daemon_run(const struct app_options *options);
