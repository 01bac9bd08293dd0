#pragma once

#include <kioskade/base/ledger.h>
#include <kioskade/config/settings_schema.h>

/*
 * What the service menu has changed, kept in the ledger because the INI may be read-only. An
 * override is saved under setting.SECTION.KEY with a stamp of what the file then said for that key,
 * and holds until the file says something else. `file` is always the settings as the INI gave them.
 * A secret's is a line of the store's private text instead: the key, a space, and the same value.
 */

enum setting_source { SOURCE_DEFAULT, SOURCE_FILE, SOURCE_MENU };

/* Gives the effective settings, and adds to `outdated`, unless it is NULL, the removal of overrides
 * that have lost. */
void overrides_apply(const struct settings *file, const struct ledger *ledger,
                     const char *private_text, struct settings *settings, struct change *outdated);

/* Copies just the overrides into an empty ledger, for another thread to apply. */
void overrides_copy(const struct ledger *ledger, struct ledger *copy);

/* Adds to the change whatever makes overrides_apply give these settings. */
void overrides_save(const struct settings *file, const struct settings *settings,
                    struct change *change);

/* The private text that does the same for secrets. Free it. */
char *overrides_save_secrets(const struct settings *file, const struct settings *settings,
                             const char *private_text);

/* Whether the file has been edited since, so that they should be saved anew. */
bool overrides_any_secret_lost(const struct settings *file, const char *private_text);

/* An INI that gives another cabinet these settings, secrets and all. */
void overrides_print_ini(const struct settings *file, const struct settings *settings, FILE *out);

enum setting_source setting_source(const struct settings *file, const struct settings *settings,
                                   size_t index);
