#pragma once

#include <kioskade/base/problems.h>
#include <kioskade/config/settings.h>

/* Reports each file that these settings need and the service could not read. Permissions are tried
 * only by root, and nothing is where the service's account does not exist. */
void service_reach_check(const struct settings *settings, struct problems *problems);
