#pragma once

#include "format.h"

/* A whole state file in memory, with its -wal file folded in. Zeroed, it is empty. */
struct image {
    unsigned char *bytes;
    size_t size;
    struct seal seal;
};

/* SQLite's journal mode, as its header spells it. A live state has a log beside it. A backup has
 * none, so that it opens on read-only media, and can be told from a live state. */
enum image_use { IMAGE_BACKUP = 1, IMAGE_LIVE = 2 };

enum { IMAGE_WRITE_MODE_AT = 18 };

void image_mark(struct image *image, enum image_use use);
void image_clear(struct image *image);

/* Looks only at the header, so a backup that has since been damaged still counts. */
bool image_file_is_backup(const char *file);
