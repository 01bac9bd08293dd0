#include "recovery.h"

#include "restore.h"
#include "series.h"

#include <kioskade/base/log.h>
#include <kioskade/base/money.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <string.h>

enum { BACKUPS_KEPT = 3, DAMAGED_KEPT = 5 };

/* Fills the empty image from the newest backup that is sound, and returns its number, or 0. */
static int64_t read_newest_good(const char *dir, struct image *image)
{
    int64_t number = SERIES_END;
    while ((number = series_before(dir, AUTOMATIC_SERIES, number)) > 0) {
        struct path file = folder_path(dir, series_name(AUTOMATIC_SERIES, number).text);
        if (inspect_file(file.text, IMAGE_BACKUP, image, &(struct problems){0}) == VERDICT_SOUND)
            break;
    }
    return number;
}

static bool read_newest_seal(const char *dir, struct seal *seal)
{
    struct image image = {0};
    bool found = read_newest_good(dir, &image) > 0;
    *seal = image.seal;
    image_clear(&image);
    return found;
}

static bool same_contents(const struct seal *a, const struct seal *b)
{
    return a->last_sequence == b->last_sequence && a->ledger_sum == b->ledger_sum &&
           a->history_sum == b->history_sum;
}

static enum backup_outcome back_up(const char *dir, struct problems *problems)
{
    struct seal newest;
    bool has_newest = read_newest_seal(dir, &newest);
    struct image image = {0};
    if (inspect_file(folder_path(dir, STATE_FILE).text, IMAGE_LIVE, &image, problems) !=
        VERDICT_SOUND)
        return BACKUP_FAILED;
    enum backup_outcome outcome = BACKUP_NEEDLESS;
    if (!has_newest || !same_contents(&newest, &image.seal)) {
        struct series_name name =
            series_name(AUTOMATIC_SERIES, series_before(dir, AUTOMATIC_SERIES, SERIES_END) + 1);
        image_mark(&image, IMAGE_BACKUP);
        outcome = folder_put(dir, name.text, image.bytes, image.size, WRITE_SYNCED) ? BACKUP_WRITTEN
                                                                                    : BACKUP_FAILED;
        if (outcome == BACKUP_WRITTEN)
            series_prune(dir, AUTOMATIC_SERIES, BACKUPS_KEPT);
        else
            problems_error(problems, folder_path(dir, name.text).text, 0,
                           "cannot be written (%s); check the disk and its free space",
                           strerror(errno));
    }
    image_clear(&image);
    return outcome;
}

enum backup_outcome recovery_back_up(const char *dir)
{
    struct problems problems = {0};
    enum backup_outcome outcome = back_up(dir, &problems);
    if (outcome == BACKUP_FAILED)
        log_warning("no automatic backup was made: %s", problems_first_error(&problems));
    return outcome;
}

bool recovery_renew_backups(const char *dir)
{
    bool is_made = recovery_back_up(dir) != BACKUP_FAILED;
    series_prune(dir, AUTOMATIC_SERIES, is_made);
    folder_sync(dir);
    return is_made;
}

static bool leave_notice(const char *dir, int64_t number, const struct seal *seal,
                         struct problems *problems)
{
    char text[PROBLEM_TEXT_SIZE];
    TEXT_FORMAT(text,
                "the state was damaged and was restored from the backup %s, which ends at play "
                "%s; any later plays and coins are lost. The damaged files are kept. Check the "
                "disk, then delete %s\n",
                series_name(AUTOMATIC_SERIES, number).text, figure_count(seal->last_sequence).text,
                folder_path(dir, NOTICE_FILE).text);
    if (folder_put(dir, NOTICE_FILE, text, strlen(text), WRITE_SYNCED))
        return true;
    problems_error(problems, dir, 0,
                   "the damaged state cannot be restored (%s); check the disk and its free space",
                   strerror(errno));
    return false;
}

enum recovery recovery_restore(const char *dir, struct problems *problems)
{
    struct image image = {0};
    int64_t number = read_newest_good(dir, &image);
    if (number == 0)
        return RECOVERY_NO_BACKUP;
    /* The notice comes first, so that no power cut can make a restore a silent one. */
    struct replaced_state replaced = {0};
    bool restored = leave_notice(dir, number, &image.seal, problems) &&
                    restore_over_damage(dir, &image, &replaced, problems);
    image_clear(&image);
    series_prune(dir, DAMAGED_SERIES, DAMAGED_KEPT);
    if (restored && replaced.file[0])
        log_warning("the damaged state is kept as %s", replaced.file);
    return restored ? RECOVERY_DONE : RECOVERY_FAILED;
}

enum recovery recovery_salvage(const char *dir, const struct seal *left, struct problems *problems)
{
    struct seal newest;
    bool backup_is_newer = read_newest_seal(dir, &newest) && newest.commits > left->commits;
    if (!backup_is_newer && back_up(dir, problems) == BACKUP_FAILED)
        return RECOVERY_FAILED;
    return recovery_restore(dir, problems);
}
