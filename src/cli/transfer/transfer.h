#pragma once

#include "../command.h"
#include "tree.h"

#include <kioskade/base/errand.h>
#include <kioskade/store/backup.h>
#include <kioskade/store/store.h>

/* What export and import share. */

/* In an export. */
#define SETTINGS_FOLDER "settings"
#define INI_FILE "kioskade.ini"
#define BACKUP_FILE "backup.db"
#define FINDINGS_FILE "doctor.txt"
/* Beside the state, and in no backup: what tells this cabinet's exports from any other's. */
#define SERIAL_FILE "serial.txt"

/* The cabinet's own files, by canonical paths. */
struct premises {
    struct place ini, config_dir, state_dir;
};

struct premises premises_of(const struct call *call);
/* As the image's is. FAT minds no letter case, and is mounted read-only between imports. */
bool premises_are_on_fat(const struct premises *premises);

/* The ledger and the private text. What cannot be read stays empty. */
bool premises_read_state(const struct premises *premises, struct contents *contents,
                         struct problems *problems);

/* The settings as the cabinet has them: the file's, and those with the menu's changes. */
struct in_force {
    struct settings file, settings;
    bool is_refused; /* the file is, so these are the last good ones, if any */
};

/* Free it. */
struct in_force *premises_read_settings(const struct premises *premises,
                                        const struct contents *state);

/* Loads the settings' games, and gives the canonical paths of all the files that they use. */
GPtrArray *files_in_use(const struct settings *settings, enum load_purpose purpose,
                        struct problems *problems);
