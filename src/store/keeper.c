#include "keeper.h"

#include "database.h"
#include "disk.h"
#include "folder.h"
#include "recovery.h"
#include "tally.h"
#include "upgrade.h"

#include <kioskade/base/clock.h>
#include <kioskade/base/language.h>
#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BACKUP_INTERVAL_MS = 60 * 60 * 1000 };

static const char no_backup[] =
    TR_LATER("The saved games are damaged, with no good backup. Stop the "
             "cabinet and run kioskade restore, or empty the state folder to "
             "start afresh.");

struct keeper {
    struct path dir;
    int claim;
    struct database *database; /* NULL until it opens */
    const char *fault;         /* why it has not */
    millis backup_due; /* at once to begin with, for a cabinet that is never on for an hour */
    bool backup_has_failed;
};

struct keeper *keeper_new(const char *dir)
{
    struct keeper *keeper = memory_zeroed(1, sizeof(*keeper));
    TEXT_COPY(keeper->dir.text, dir);
    keeper->claim = -1;
    return keeper;
}

void keeper_free(struct keeper *keeper)
{
    if (keeper->database && database_close(keeper->database))
        recovery_back_up(keeper->dir.text);
    if (keeper->claim >= 0)
        close(keeper->claim);
    free(keeper);
}

/* While we wait, the folder may be moved away or have a disk mounted on it. */
static bool hold_claim(struct keeper *keeper, struct problems *problems)
{
    if (keeper->claim >= 0 && folder_is_at(keeper->claim, keeper->dir.text))
        return true;
    if (keeper->claim >= 0)
        close(keeper->claim);
    keeper->claim = folder_claim(keeper->dir.text, problems);
    if (keeper->claim < 0)
        return false;
    /* An earlier run's health must not pass for this one's. */
    if (!keeper->fault)
        unlink(folder_path(keeper->dir.text, HEALTH_FILE).text);
    return true;
}

static struct opening disk_failure(const char *dir, int cause)
{
    return (struct opening){.fault = disk_fault(dir, cause)};
}

/* Leaves a sound state in the folder, and its contents in `saved` and the seal. */
static struct opening read_or_recover(const char *dir, struct saved *saved, struct seal *seal,
                                      struct problems *problems)
{
    struct problems found = {0};
    enum verdict verdict = inspect_with_history(dir, &saved->ledger, seal, &saved->history,
                                                STORE_RECENT_PLAYS, &found);
    bool is_behind = verdict == VERDICT_SOUND && seal->commits < tally_read(dir);
    if (verdict == VERDICT_SOUND && !is_behind)
        return (struct opening){.is_open = true};
    saved_clear(saved);
    if (is_behind)
        problems_error(&found, folder_path(dir, STATE_FILE "-wal").text, 0,
                       "is damaged (confirmed plays are missing)");

    enum recovery recovery = RECOVERY_NO_BACKUP;
    if (is_behind)
        recovery = recovery_salvage(dir, seal, problems);
    else if (verdict == VERDICT_DAMAGED)
        recovery = recovery_restore(dir, problems);
    if (recovery == RECOVERY_DONE) {
        const char *finding = problems_first_error(&found);
        log_error("%.*s", inspect_finding_length(finding), finding);
        if (inspect_with_history(dir, &saved->ledger, seal, &saved->history, STORE_RECENT_PLAYS,
                                 problems) == VERDICT_SOUND)
            return (struct opening){.is_open = true};
    }
    if (recovery != RECOVERY_NO_BACKUP)
        return disk_failure(dir, 0);

    problems_error(problems, NULL, 0, "%s", problems_first_error(&found));
    if (verdict == VERDICT_NEWER)
        return (struct opening){.fault = TR_LATER("The saved games are from a newer version"),
                                .is_refusal = true};
    return (struct opening){.fault = verdict == VERDICT_UNREADABLE
                                         ? TR_LATER("The saved games cannot be read")
                                         : no_backup};
}

static struct opening try_opening(struct keeper *keeper, struct saved *saved,
                                  struct problems *problems)
{
    const char *dir = keeper->dir.text;
    if (!hold_claim(keeper, problems)) {
        int cause = errno;
        if (cause == EROFS || cause == ENOSPC || cause == EDQUOT || cause == EIO)
            return disk_failure(dir, cause);
        return (struct opening){.fault = TR_LATER("The state folder cannot be used"),
                                .is_refusal = true};
    }
    if (!inspect_finds_state(dir) && !format_create(dir, problems))
        return disk_failure(dir, 0);
    struct seal seal = {0};
    struct opening opening = read_or_recover(dir, saved, &seal, problems);
    if (!opening.is_open)
        return opening;
    saved->private_text = store_read_private(dir);
    if (!saved->private_text)
        problems_error(problems, folder_path(dir, PRIVATE_FILE).text, 0,
                       "cannot be read (%s); it must belong to the folder's owner",
                       strerror(errno));
    else if (seal.version == FORMAT_VERSION || upgrade_back_up(dir, seal.version, problems))
        keeper->database = database_open(dir, &saved->ledger, &seal, problems);
    if (keeper->database)
        return opening;
    saved_clear(saved);
    return disk_failure(dir, 0);
}

struct opening keeper_open(struct keeper *keeper, struct saved *saved, struct problems *problems)
{
    struct opening opening = try_opening(keeper, saved, problems);
    keeper->fault = opening.fault;
    return opening;
}

static void try_opening_again(struct keeper *keeper, struct job *job)
{
    const char *earlier = keeper->fault;
    struct problems problems = {0};
    job->has_opened = keeper_open(keeper, &job->found, &problems).is_open;
    if (keeper->fault != earlier)
        problems_log(&problems);
}

static void keep_file(const struct keeper *keeper, const struct job *job)
{
    if (!folder_put_secret(keeper->dir.text, job->file_name, job->file_bytes, job->file_size))
        log_warning("%s: cannot be written (%s)",
                    folder_path(keeper->dir.text, job->file_name).text, strerror(errno));
}

void keeper_do(struct keeper *keeper, struct job *job)
{
    job->outcome = RECEIPT_FAILED;
    if (job->kind == JOB_FILE) {
        keep_file(keeper, job);
    } else if (job->is_blind) {
        if (job->kind == JOB_PROBE && !keeper->database)
            try_opening_again(keeper, job);
        job->fault = keeper->fault;
    } else if (job->kind == JOB_PROBE) {
        job->fault = database_probe(keeper->database);
        job->outcome = job->fault ? RECEIPT_FAILED : RECEIPT_SAVED;
    } else {
        job->outcome = database_commit(keeper->database, &job->change, &job->fault);
        if (job->outcome == RECEIPT_SAVED && job->change.forgotten[0]) {
            database_empty_log(keeper->database);
            keeper->backup_has_failed = !recovery_renew_backups(keeper->dir.text);
        }
    }
}

bool keeper_settle(struct keeper *keeper)
{
    return !keeper->database || database_settle(keeper->database);
}

void keeper_tend(struct keeper *keeper)
{
    millis now = clock_now();
    if (now < keeper->backup_due)
        return;
    enum backup_outcome outcome = recovery_back_up(keeper->dir.text);
    keeper->backup_has_failed = outcome == BACKUP_FAILED;
    /* The hour starts once there has been something to back up. */
    if (outcome != BACKUP_NEEDLESS && !database_is_empty(keeper->database))
        keeper->backup_due = now + BACKUP_INTERVAL_MS;
}

struct store_warnings keeper_warnings(const struct keeper *keeper)
{
    struct store_warnings warnings = store_read_warnings(keeper->dir.text);
    if (keeper->backup_has_failed)
        TEXT_COPY(warnings.backup, "the last automatic backup failed; see the log");
    return warnings;
}
