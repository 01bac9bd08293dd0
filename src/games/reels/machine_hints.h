#pragma once

#include <kioskade/config/settings.h>

/* Adds to the complaint, if the folder has a file that was surely meant by `name` or NAME.ini, such
 * as one in other letter case, or with .txt on its end. */
bool hint_at_misnamed(const char *folder, const char *name, struct complaint *why);

/* Adds the nearest of the machines that are found by name, and lists them. */
void hint_at_machines(const struct settings *settings, const char *name, struct complaint *why);
