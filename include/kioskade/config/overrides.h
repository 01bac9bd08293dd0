#pragma once

#include <kioskade/base/ledger.h>
#include <kioskade/config/settings_schema.h>

/*
 * What the service menu has changed, kept in the ledger because the INI may be read-only. An
 * override is saved under setting.SECTION.KEY with a stamp of what the file then said for that key,
 * and holds until the file says something else. `file` is always the settings as the INI gave them.
 */

enum setting_source { SOURCE_DEFAULT, SOURCE_FILE, SOURCE_MENU };

/* Gives the effective settings, and adds to `outdated` the removal of overrides that have lost. */
void overrides_apply(const struct settings *file, const struct ledger *ledger,
                     struct settings *settings, struct change *outdated);

/* Adds to the change whatever makes overrides_apply give these settings. */
void overrides_save(const struct settings *file, const struct settings *settings,
                    struct change *change);

enum setting_source setting_source(const struct settings *file, const struct settings *settings,
                                   size_t index);
