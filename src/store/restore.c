#include "restore.h"

#include "folder.h"
#include "inspect.h"
#include "private.h"
#include "series.h"
#include "tally.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/*
 * The state is a file and its log, and only one name can change at a time. The old log must never
 * meet the new file, and the old file must never be seen without its log. So, syncing each step:
 *
 *   1. The new file is written under another name, and the old state is kept.
 *   2. The old file gives way to one that means the same with or without the log: itself with the
 *      log folded in or, if it is damaged, an empty file.
 *   3. The log and its tally are removed.
 *   4. The new file takes the name.
 */

#define INCOMING_FILE STATE_FILE ".incoming"
#define LOG_FILE STATE_FILE "-wal"

static bool exists(const char *file)
{
    struct stat status;
    return lstat(file, &status) == 0;
}

static bool link_if_present(const char *from, const char *to)
{
    return link(from, to) == 0 || errno == ENOENT;
}

/* An empty image stands for a damaged state, whose files are kept byte for byte. */
static bool keep(const char *dir, struct image *old, struct replaced_state *replaced)
{
    replaced->damaged = !old->bytes;
    const char *stem = replaced->damaged ? DAMAGED_SERIES : "replaced";
    struct series_name name = series_name(stem, series_before(dir, stem, SERIES_END) + 1);
    struct path file = folder_path(dir, name.text), log = file;
    TEXT_APPEND(log.text, "-wal");

    if (replaced->damaged) {
        if (!link_if_present(folder_path(dir, STATE_FILE).text, file.text) ||
            !link_if_present(folder_path(dir, LOG_FILE).text, log.text) || !folder_sync(dir))
            return false;
    } else {
        image_mark(old, IMAGE_BACKUP);
        if (!folder_put(dir, name.text, old->bytes, old->size, WRITE_SYNCED) ||
            !inspect_reads_back(file.text))
            return false;
    }
    if (exists(file.text) || exists(log.text))
        TEXT_COPY(replaced->file, exists(file.text) ? file.text : log.text);
    return true;
}

static bool retire_log(const char *dir, struct image *old)
{
    static const char *const companions[] = {LOG_FILE, STATE_FILE "-shm", STATE_FILE "-journal",
                                             TALLY_FILE};
    struct stat log;
    if ((stat(folder_path(dir, LOG_FILE).text, &log) == 0 && log.st_size > 0) ||
        (!old->bytes && tally_read(dir) > 0)) {
        if (old->bytes)
            image_mark(old, IMAGE_LIVE);
        if (!folder_put(dir, STATE_FILE, old->bytes, old->size, WRITE_SYNCED))
            return false;
    }
    for (size_t i = 0; i < COUNT_OF(companions); i++)
        if (unlink(folder_path(dir, companions[i]).text) != 0 && errno != ENOENT)
            return false;
    return folder_sync(dir);
}

/* Leaves the image empty if the present state is damaged or absent. */
static bool may_replace(const char *dir, struct image *old, struct problems *problems)
{
    struct path file = folder_path(dir, STATE_FILE);
    struct stat status;
    if (lstat(file.text, &status) != 0)
        return true;
    if (!S_ISREG(status.st_mode)) {
        problems_error(problems, file.text, 0,
                       "is not a plain file, so nothing was restored; move it away first");
        return false;
    }
    if (inspect_file(file.text, IMAGE_LIVE, old, &(struct problems){0}) != VERDICT_NEWER)
        return true;
    problems_error(problems, file.text, 0,
                   "was written by a newer Kioskade, so nothing was restored; install the newer "
                   "version again, or move the folder's files away first");
    return false;
}

static bool replace(const char *dir, struct image *new, struct image *old,
                    struct replaced_state *replaced, struct problems *problems)
{
    struct path incoming = folder_path(dir, INCOMING_FILE);
    image_mark(new, IMAGE_LIVE);
    if (folder_put(dir, INCOMING_FILE, new->bytes, new->size, WRITE_SYNCED) &&
        inspect_reads_back(incoming.text) &&
        (!inspect_finds_state(dir) || keep(dir, old, replaced)) && retire_log(dir, old) &&
        rename(incoming.text, folder_path(dir, STATE_FILE).text) == 0 && folder_sync(dir))
        return true;
    problems_error(problems, dir, 0,
                   "the restore could not be finished (%s); run it again as the folder's owner or "
                   "as root, on a disk with room",
                   strerror(errno));
    unlink(incoming.text);
    return false;
}

bool restore_over_damage(const char *dir, struct image *new, struct replaced_state *replaced,
                         struct problems *problems)
{
    struct image old = {0};
    bool allowed = may_replace(dir, &old, problems);
    image_clear(&old);
    return allowed && replace(dir, new, &old, replaced, problems);
}

static bool restore_private(const char *dir, const char *file, const struct image *new,
                            struct problems *problems)
{
    if (private_restore(dir, file, new->size))
        return true;
    problems_error(
        problems, folder_path(dir, PRIVATE_FILE).text, 0,
        "cannot be written (%s), so nothing was restored; run this as the folder's owner "
        "or as root, on a disk with room",
        strerror(errno));
    return false;
}

static bool restore_image(const char *dir, const char *file, struct image *new,
                          struct replaced_state *replaced, struct problems *problems)
{
    int claim = folder_claim(dir, problems);
    if (claim < 0)
        return false;
    struct image old = {0};
    bool restored = may_replace(dir, &old, problems) && restore_private(dir, file, new, problems) &&
                    replace(dir, new, &old, replaced, problems);
    image_clear(&old);
    close(claim);
    return restored;
}

bool backup_restore(const char *dir, const char *file, struct replaced_state *replaced,
                    struct problems *problems)
{
    *replaced = (struct replaced_state){0};
    struct image new = {0};
    bool restored = inspect_file(file, IMAGE_BACKUP, &new, problems) == VERDICT_SOUND &&
                    restore_image(dir, file, &new, replaced, problems);
    image_clear(&new);
    return restored;
}
