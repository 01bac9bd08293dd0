#pragma once

#include "image.h"

#include <kioskade/store/backup.h>

/* As backup_restore, for a caller that holds the claim and has judged the state to be damaged. */
bool restore_over_damage(const char *dir, struct image *new, struct replaced_state *replaced,
                         struct problems *problems);
