#pragma once

#include "transfer.h"

/*
 * An import has three steps. Checking changes nothing. Staging copies what was checked to a folder
 * beside the state, whose renaming is the one moment at which the import happens. Finishing puts
 * that in place while the cabinet is stopped, and is done again, whole, if the power goes.
 */

#define STAGED_FOLDER "import" /* kioskade-import.service looks for this */
#define MACHINES_FOLDER "machines"

enum { BACKUP_MIB_LIMIT = 32 };

/* What becomes of the service menu's changes. */
struct terms {
    bool is_export, has_ini;
    char class_list[FOLDER_NAME_SIZE]; /* one that came alone, and that the menu is to name */
};

/* The settings that the cabinet is to have, given its new INI and its old state. */
bool terms_apply(const struct terms *terms, const struct settings *file,
                 const struct contents *state, struct settings *settings,
                 struct problems *problems);

struct import {
    struct premises premises;
    struct place folder;
    bool with_backup;
    struct terms terms;
    struct tree files; /* those that are new or differ, and any INI */
    struct import_plan plan;
};

/* By its name alone. */
bool import_may_be_class_list(const char *name);
/* Whether the folder looks worth checking. */
bool import_is_offered(const char *folder);

/* Clear the import whatever this returns. */
bool import_check(struct import *import, const struct call *call, const char *folder,
                  bool with_backup, struct problems *problems);
void import_clear(struct import *import);

bool import_stage(const struct import *import, struct problems *problems);

bool import_is_staged(const struct premises *premises);
/* Whatever comes of it, nothing is staged afterwards. */
bool import_finish(const struct premises *premises, struct problems *problems);
