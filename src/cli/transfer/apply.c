/* Staging a checked import, and putting it in place. */
#include "account.h"
#include "import.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/overrides.h>
#include <kioskade/games/catalogue.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define DRAFT_FOLDER STAGED_FOLDER ".new"
/* In the staged folder, beside the settings and the backup. */
#define EXPORT_MARK "is-export"
#define CLASS_LIST_MARK "class-list"
#define BEGUN_MARK "begun"

static struct rights rights_of_state(const struct premises *premises)
{
    struct stat status;
    return stat(premises->state_dir.path, &status) == 0
               ? (struct rights){status.st_uid, status.st_gid, 0600}
               : OWN_RIGHTS;
}

static bool fill_draft(const struct import *import, const char *draft)
{
    struct rights rights = rights_of_state(&import->premises);
    const struct terms *terms = &import->terms;
    return mkdir(draft, 0700) == 0 &&
           (chown(draft, rights.user, rights.group) == 0 || errno == EPERM) &&
           tree_copy(&import->files, place_in(draft, SETTINGS_FOLDER).path, rights) &&
           (!import->with_backup || file_copy(place_in(import->folder.path, BACKUP_FILE).path,
                                              place_in(draft, BACKUP_FILE).path, rights)) &&
           (!terms->is_export || file_write(place_in(draft, EXPORT_MARK).path, "", rights)) &&
           (!*terms->class_list ||
            file_write(place_in(draft, CLASS_LIST_MARK).path, terms->class_list, rights));
}

/* Renamed first, as half a folder would be half an import. */
static bool unstage(const char *state_dir)
{
    struct place draft = place_in(state_dir, DRAFT_FOLDER);
    return folder_remove(draft.path) &&
           (rename(place_in(state_dir, STAGED_FOLDER).path, draft.path) == 0 || errno == ENOENT) &&
           folder_flush(state_dir) && folder_remove(draft.path);
}

bool import_stage(const struct import *import, struct problems *problems)
{
    const char *state_dir = import->premises.state_dir.path;
    struct ledger ledger = {0};
    bool is_usable = import->with_backup || store_read(state_dir, &ledger, problems);
    ledger_clear(&ledger);
    if (!is_usable)
        return false;
    struct place draft = place_in(state_dir, DRAFT_FOLDER);
    if (g_mkdir_with_parents(state_dir, 0755) == 0 && unstage(state_dir) &&
        fill_draft(import, draft.path) &&
        rename(draft.path, place_in(state_dir, STAGED_FOLDER).path) == 0 && folder_flush(state_dir))
        return true;
    problems_error(problems, state_dir, 0,
                   "the files cannot be copied here (%s), so nothing was imported; check both "
                   "disks, and run this as the folder's owner or as root",
                   strerror(errno));
    unstage(state_dir);
    return false;
}

bool import_is_staged(const struct premises *premises)
{
    struct stat status;
    return lstat(place_in(premises->state_dir.path, STAGED_FOLDER).path, &status) == 0 &&
           S_ISDIR(status.st_mode);
}

/* The part that reads what was imported, and so is done by the state's owner. */
struct state_work {
    struct premises premises;
    struct place staged;
    bool has_changed, is_done;
    struct problems problems;
};

static struct terms read_terms(const char *staged)
{
    struct terms terms = {.is_export = place_exists(staged, EXPORT_MARK),
                          .has_ini = place_exists(staged, SETTINGS_FOLDER "/" INI_FILE)};
    g_autofree char *name = NULL;
    if (g_file_get_contents(place_in(staged, CLASS_LIST_MARK).path, &name, NULL, NULL))
        TEXT_COPY(terms.class_list, name);
    return terms;
}

static bool save_overrides(struct state_work *work, const struct settings *file,
                           const struct settings *settings)
{
    const char *state_dir = work->premises.state_dir.path;
    struct store *store = store_open(state_dir, &work->problems);
    if (!store)
        return false;
    struct change change = {0};
    enum receipt receipt = RECEIPT_NONE;
    overrides_save(file, settings, &change);
    store_submit(store, &change, &receipt);
    store_drain(store);
    char *secrets = overrides_save_secrets(file, settings, store_private_text(store));
    if (receipt == RECEIPT_SAVED) {
        work->has_changed = true;
        store_keep_private(store, secrets);
    }
    store_close(store);
    char *kept = store_read_private(state_dir);
    bool is_saved = receipt == RECEIPT_SAVED && kept && text_equal(kept, secrets);
    if (!is_saved)
        problems_error(&work->problems, state_dir, 0, "cannot be written; check its disk");
    free(kept);
    free(secrets);
    return is_saved;
}

static bool settle_overrides(struct state_work *work, const struct terms *terms)
{
    struct place ini = terms->has_ini ? place_in(work->staged.path, SETTINGS_FOLDER "/" INI_FILE)
                                      : work->premises.ini;
    struct settings file, settings;
    struct contents state = {0};
    settings_defaults(&file, catalogue_schema());
    bool is_settled =
        (!place_exists(ini.path, "") || settings_load(&file, ini.path, &work->problems)) &&
        premises_read_state(&work->premises, &state, &work->problems) &&
        terms_apply(terms, &file, &state, &settings, &work->problems) &&
        save_overrides(work, &file, &settings);
    contents_clear(&state);
    return is_settled;
}

static void change_state(void *data)
{
    struct state_work *work = data;
    const char *state_dir = work->premises.state_dir.path;
    struct terms terms = read_terms(work->staged.path);
    if (place_exists(work->staged.path, BACKUP_FILE)) {
        struct replaced_state replaced;
        if (!backup_restore(state_dir, place_in(work->staged.path, BACKUP_FILE).path, &replaced,
                            &work->problems))
            return;
        work->has_changed = true;
        /* Its next export must not replace that of the meters that it had. */
        unlink(place_in(state_dir, SERIAL_FILE).path);
    }
    if ((terms.has_ini || *terms.class_list) && !settle_overrides(work, &terms))
        return;
    /* An export that is silent about coins means free play. */
    if (terms.is_export)
        unlink(place_in(state_dir, LAST_GOOD_FILE).path);
    work->is_done = true;
}

struct finishing {
    const struct premises *premises;
    struct place staged;
    struct tree files;
    bool has_changed;
    struct problems *problems;
};

static struct place target_of(const struct finishing *job, guint index)
{
    const char *name = job->files.names->pdata[index];
    return text_equal(name, INI_FILE) ? job->premises->ini
                                      : place_in(job->premises->config_dir.path, name);
}

static struct place draft_of(const struct finishing *job, guint index)
{
    struct place draft = place_above(target_of(job, index).path);
    TEXT_APPEND(draft.path, "/.import-%u", index);
    return draft;
}

static bool cannot_write(const struct finishing *job, const char *path)
{
    problems_error(job->problems, path, 0,
                   "cannot be written (%s); check its disk, and run this as root", strerror(errno));
    return false;
}

/* The INI may have the PIN, and a class list has names, so only the service may read those. */
static struct rights rights_for(const struct finishing *job, const char *name)
{
    bool is_private = text_equal(name, INI_FILE) || import_may_be_class_list(name);
    return (struct rights){(uid_t)-1, rights_of_state(job->premises).group,
                           is_private ? 0640 : 0644};
}

static bool write_drafts(const struct finishing *job)
{
    for (guint i = 0; i < job->files.names->len; i++) {
        const char *name = job->files.names->pdata[i];
        unlink(draft_of(job, i).path);
        if (!file_copy(place_in(job->files.root.path, name).path, draft_of(job, i).path,
                       rights_for(job, name)))
            return cannot_write(job, target_of(job, i).path);
    }
    return true;
}

static bool rename_drafts(struct finishing *job)
{
    for (guint i = 0; i < job->files.names->len; i++) {
        struct place target = target_of(job, i);
        if (rename(draft_of(job, i).path, target.path) != 0 ||
            !folder_flush(place_above(target.path).path))
            return cannot_write(job, target.path);
        job->has_changed = true;
    }
    return true;
}

static bool change_state_as_owner(struct finishing *job)
{
    struct rights owner = rights_of_state(job->premises);
    struct place mark = place_in(job->staged.path, BEGUN_MARK);
    if (!job->has_changed && !file_write(mark.path, "", owner))
        return cannot_write(job, mark.path);
    struct state_work work = {*job->premises, job->staged, .has_changed = false};
    bool has_ended = account_run(owner.user, owner.group, change_state, &work, sizeof(work));
    job->has_changed = job->has_changed || work.has_changed || !has_ended;
    if (!work.is_done)
        problems_error(job->problems, NULL, 0, "%s",
                       has_ended ? problems_first_error(&work.problems)
                                 : "the work on the state was cut short");
    return work.is_done;
}

/* All that can run out of room comes before the first thing that the cabinet would notice. */
static bool put_in_place(struct finishing *job)
{
    bool is_done = write_drafts(job) && change_state_as_owner(job) && rename_drafts(job);
    for (guint i = 0; !is_done && i < job->files.names->len; i++)
        unlink(draft_of(job, i).path);
    return is_done;
}

static bool put_in_place_on_any_disk(struct finishing *job)
{
    const char *folder = job->premises->config_dir.path;
    struct statvfs disk;
    if (job->files.names->len == 0 || !premises_are_on_fat(job->premises) ||
        statvfs(folder, &disk) != 0 || !(disk.f_flag & ST_RDONLY))
        return put_in_place(job);
    unsigned long flags = MS_REMOUNT | MS_NOSUID | MS_NODEV | MS_NOEXEC;
    if (mount(NULL, folder, NULL, flags, NULL) != 0)
        return cannot_write(job, folder);
    bool is_done = put_in_place(job);
    if (mount(NULL, folder, NULL, flags | MS_RDONLY, NULL) != 0)
        problems_warning(job->problems, folder, 0, "stays writable until the next boot (%s)",
                         strerror(errno));
    return is_done;
}

bool import_finish(const struct premises *premises, struct problems *problems)
{
    struct finishing job = {premises, place_in(premises->state_dir.path, STAGED_FOLDER),
                            .problems = problems};
    job.files = tree_at(place_in(job.staged.path, SETTINGS_FOLDER).path);
    job.has_changed = place_exists(job.staged.path, BEGUN_MARK);
    bool is_done =
        (!place_exists(job.staged.path, SETTINGS_FOLDER) || tree_add(&job.files, "", problems)) &&
        put_in_place_on_any_disk(&job);
    if (!is_done)
        problems_error(problems, NULL, 0, "%s",
                       job.has_changed ? "only a part may have been imported, so import it again"
                                       : "nothing was imported");
    if (!unstage(premises->state_dir.path))
        is_done = cannot_write(&job, job.staged.path);
    tree_clear(&job.files);
    return is_done;
}
