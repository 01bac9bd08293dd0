#include <kioskade/store/backup.h>

#include "folder.h"
#include "inspect.h"
#include "private.h"
#include "series.h"

#include <kioskade/base/text.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { COPY_ATTEMPTS = 3, COPY_PAUSE_MICROSECONDS = 20000 };

struct target {
    const char *file, *name;
    struct path folder;
    bool in_state_folder;
};

static bool same_file(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static struct target target_of(const char *file, const char *dir)
{
    const char *slash = strrchr(file, '/');
    struct target target = {.file = file, .name = slash ? slash + 1 : file};
    TEXT_FORMAT(target.folder.text, "%.*s.", (int)(target.name - file), file);
    target.in_state_folder = same_file(target.folder.text, dir);
    return target;
}

/* NULL if the backup may go there. */
static const char *objection(const struct target *target, const char *dir)
{
    /* This comes before any open: closing the live file would drop this process's locks on it. */
    if (same_file(target->file, folder_path(dir, STATE_FILE).text) ||
        (target->in_state_folder &&
         (text_starts_with(target->name, STATE_FILE) || text_equal(target->name, HEALTH_FILE) ||
          text_equal(target->name, NOTICE_FILE) || text_equal(target->name, PRIVATE_FILE) ||
          text_starts_with(target->name, AUTOMATIC_SERIES "-"))))
        return "is a name that the live state uses";
    struct stat status;
    if (lstat(target->file, &status) != 0)
        return NULL;
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? "is a folder" : "is a link, device, pipe or socket";
    if (access(target->file, R_OK) != 0)
        return "exists and cannot be read by this account";
    return image_file_is_backup(target->file) ? NULL : "exists and is not a Kioskade backup";
}

/* A daemon that starts or stops meanwhile can spoil one look. */
static bool copy_state(const char *dir, struct image *image, struct problems *problems)
{
    struct path file = folder_path(dir, STATE_FILE);
    for (int attempt = 1; attempt < COPY_ATTEMPTS; attempt++) {
        if (inspect_file(file.text, IMAGE_LIVE, image, &(struct problems){0}) == VERDICT_SOUND)
            return true;
        usleep(COPY_PAUSE_MICROSECONDS);
    }
    return inspect_file(file.text, IMAGE_LIVE, image, problems) == VERDICT_SOUND;
}

/* False with errno set. */
static bool put(const struct target *target, const struct image *image)
{
    struct path draft = folder_path(target->folder.text, ".kioskade-XXXXXX");
    int fd = mkostemp(draft.text, O_CLOEXEC);
    if (fd < 0)
        return false;
    bool written = folder_fill(fd, target->in_state_folder ? target->folder.text : NULL,
                               image->bytes, image->size, WRITE_SYNCED);
    if (written && inspect_reads_back(draft.text) && rename(draft.text, target->file) == 0)
        return folder_sync(target->folder.text);
    int cause = errno;
    unlink(draft.text);
    errno = cause;
    return false;
}

bool backup_write(const char *dir, const char *file, struct problems *problems)
{
    if (!inspect_finds_state(dir)) {
        problems_error(problems, dir, 0,
                       "holds no state to back up; name the cabinet's folder with --state-dir");
        return false;
    }
    struct target target = target_of(file, dir);
    const char *obstacle = objection(&target, dir);
    if (obstacle) {
        problems_error(problems, file, 0,
                       "%s, and was left as it is; name a new file or an earlier backup", obstacle);
        return false;
    }
    struct image image = {0};
    if (!copy_state(dir, &image, problems))
        return false;
    image_mark(&image, IMAGE_BACKUP);
    if (!private_append(dir, &image))
        problems_warning(problems, folder_path(dir, PRIVATE_FILE).text, 0,
                         "cannot be read (%s), so the backup cannot tell whose each pupil's "
                         "progress is; make it with sudo",
                         strerror(errno));
    bool written = put(&target, &image);
    if (!written)
        problems_error(problems, file, 0,
                       "cannot be written (%s); name a file in a folder that this account can "
                       "write to, on a disk with room",
                       strerror(errno));
    image_clear(&image);
    return written;
}

bool backup_read(const char *file, struct contents *contents, struct problems *problems)
{
    struct image image = {0};
    bool is_sound = inspect_backup(file, &contents->ledger, &contents->history, &image, problems);
    if (is_sound)
        contents->private_text = private_read(file, image.size);
    else
        contents_clear(contents);
    image_clear(&image);
    return is_sound;
}
