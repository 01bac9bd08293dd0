#include "private.h"

#include "folder.h"

#include <kioskade/base/memory.h>
#include <kioskade/store/store.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *private_read(const char *path, size_t offset)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return errno == ENOENT ? memory_copy_text("") : NULL;
    char *text = NULL;
    bool has_text =
        fseeko(file, (off_t)offset, SEEK_SET) == 0 && getdelim(&text, &(size_t){0}, '\0', file) > 0;
    if (!has_text) {
        free(text);
        text = feof(file) ? memory_copy_text("") : NULL;
    }
    fclose(file);
    return text;
}

char *store_read_private(const char *dir)
{
    return private_read(folder_path(dir, PRIVATE_FILE).text, 0);
}

bool private_append(const char *dir, struct image *backup)
{
    char *text = store_read_private(dir);
    size_t length = text ? strlen(text) : 0;
    unsigned char *bytes =
        text ? sqlite3_realloc64(backup->bytes, backup->size + length + 1) : NULL;
    if (bytes) {
        memcpy(bytes + backup->size, text, length + 1);
        backup->bytes = bytes;
        backup->size += length;
    }
    free(text);
    return bytes;
}

bool private_restore(const char *dir, const char *backup, size_t size)
{
    char *carried = private_read(backup, size), *own = store_read_private(dir), *both = NULL;
    bool is_done = carried && own &&
                   (!*carried || (asprintf(&both, "%s\n%s", carried, own) > 0 &&
                                  folder_put_secret(dir, PRIVATE_FILE, both, strlen(both))));
    free(both);
    free(own);
    free(carried);
    return is_done;
}
