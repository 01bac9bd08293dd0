#pragma once

#include "image.h"

/* A backup carries the private text after the database's last page, where SQLite does not look.
 * These return false or NULL with errno set. */

/* From the offset up to any zero byte. A file that is not there is empty. Free it. */
char *private_read(const char *path, size_t offset);

bool private_append(const char *dir, struct image *backup);
/* `size` is the database's own. The backup's lines go before those that the folder has, which stay
 * for the state that is being replaced. */
bool private_restore(const char *dir, const char *backup, size_t size);
