#include "export.h"

#include "../status.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>
#include <kioskade/config/overrides.h>
#include <kioskade/kit/pupils.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct exporting {
    const struct call *call;
    struct premises premises;
    struct contents state;
    bool has_state;
    struct in_force *in_force;
    struct tree made;  /* in a temporary folder, so that only copying touches the destination */
    struct tree files; /* the operator's own */
    struct problems *problems;
};

static int print_status(const struct call *call)
{
    return status_print(call_state_dir(call), call->json ? STATUS_JSON : STATUS_TEXT);
}

/* Whatever it finds, the findings are there. */
static int print_findings(const struct call *call)
{
    command_doctor(call);
    return EXIT_SUCCESS;
}

static bool has_pupils(const struct exporting *job)
{
    char id[LEDGER_KEY_SIZE] = "";
    while (ledger_next_id(&job->state.ledger, "pupil", id))
        if (!text_equal(id, GUEST_KEY))
            return true;
    return false;
}

static bool has_prizes(const struct exporting *job)
{
    return ledger_next_id(&job->state.ledger, "prizes", (char[LEDGER_KEY_SIZE]){""});
}

static bool has_state(const struct exporting *job)
{
    return job->has_state;
}

static const struct paper {
    const char *name;
    int (*print)(const struct call *call);
    bool (*applies)(const struct exporting *job); /* NULL: always */
    struct call call;
} papers[] = {
    {FINDINGS_FILE, print_findings, NULL, {0}},
    {"status.txt", print_status, has_state, {0}},
    {"status.json", print_status, has_state, {.json = true}},
    {"history.csv", command_history, has_state, {.csv = true}},
    {"prizes.csv", command_report, has_prizes, {"prizes", .csv = true}},
    {"prizes.html", command_report, has_prizes, {"prizes", .html = true}},
    {"pupils.csv", command_report, has_pupils, {"pupils", .csv = true}},
    {"pupils.html", command_report, has_pupils, {"pupils", .html = true}},
};

static bool cannot_write(const struct exporting *job, const char *path)
{
    problems_error(job->problems, path, 0,
                   "cannot be written (%s), so any earlier export stays as it was; use a writable "
                   "disk with room",
                   strerror(errno));
    return false;
}

/* Runs the paper's command with a file for its standard output. */
static bool print_paper(const struct exporting *job, const struct paper *paper)
{
    struct call call = paper->call;
    call.config = job->call->config;
    call.state_dir = job->call->state_dir;
    struct place file = place_in(job->made.root.path, paper->name);
    int fd = open(file.path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return cannot_write(job, file.path);
    fflush(stdout);
    int own_output = dup(STDOUT_FILENO);
    dup2(fd, STDOUT_FILENO);
    bool is_printed = paper->print(&call) == EXIT_SUCCESS;
    bool is_written = (fflush(stdout) == 0 && !ferror(stdout)) || cannot_write(job, file.path);
    dup2(own_output, STDOUT_FILENO);
    close(own_output);
    close(fd);
    if (is_written && !is_printed) {
        problems_warning(job->problems, paper->name, 0, "is left out; see " FINDINGS_FILE);
        unlink(file.path);
    }
    return is_written;
}

static bool write_ini(const struct exporting *job)
{
    struct place file = place_in(job->made.root.path, SETTINGS_FOLDER "/" INI_FILE);
    if (job->in_force->is_refused && place_exists(job->premises.ini.path, "")) {
        problems_warning(job->problems, INI_FILE, 0,
                         "has a fault, so it is copied as it is, without the menu's changes; "
                         "see " FINDINGS_FILE);
        return file_copy(job->premises.ini.path, file.path, OWN_RIGHTS) ||
               cannot_write(job, file.path);
    }
    char *text = NULL;
    FILE *out = open_memstream(&text, &(size_t){0});
    fprintf(out, "; Exported by Kioskade %s. Any key that is not here has its default.\n",
            kioskade_version());
    overrides_print_ini(&job->in_force->file, &job->in_force->settings, out);
    fclose(out);
    bool is_written = file_write(file.path, text, OWN_RIGHTS) || cannot_write(job, file.path);
    free(text);
    return is_written;
}

static bool make_all(struct exporting *job)
{
    for (const struct paper *paper = papers; paper < papers + COUNT_OF(papers); paper++)
        if ((!paper->applies || paper->applies(job)) && !print_paper(job, paper))
            return false;
    const char *state_dir = job->premises.state_dir.path;
    struct place backup = place_in(job->made.root.path, BACKUP_FILE);
    return (!job->has_state || backup_write(state_dir, backup.path, job->problems)) &&
           write_ini(job) && tree_add(&job->made, "", job->problems);
}

static void warn_of_files_elsewhere(const struct exporting *job)
{
    g_autofree char *shipped = g_canonicalize_filename(paths_data_dir(), NULL);
    g_autoptr(GPtrArray) files =
        files_in_use(&job->in_force->settings, LOAD_TO_PLAY, &(struct problems){0});
    for (guint i = 0; i < files->len; i++)
        if (!place_within(job->premises.config_dir.path, files->pdata[i]) &&
            !place_within(shipped, files->pdata[i]))
            problems_warning(job->problems, files->pdata[i], 0,
                             "is left out, as it is hidden or outside %s; move it there",
                             job->premises.config_dir.path);
}

static bool list_own_files(struct exporting *job, const char *destination)
{
    const struct premises *premises = &job->premises;
    g_autofree char *whole_destination = g_canonicalize_filename(destination, NULL);
    g_autoptr(GPtrArray) names = folder_names(premises->config_dir.path);
    if (!names && errno != ENOENT) {
        problems_error(job->problems, premises->config_dir.path, 0,
                       "cannot be read (%s); run this with sudo", strerror(errno));
        return false;
    }
    job->files.follows_links = true;
    for (guint i = 0; names && i < names->len; i++) {
        struct place place = place_in(premises->config_dir.path, names->pdata[i]);
        bool is_other = g_ascii_strcasecmp(names->pdata[i], INI_FILE) == 0 ||
                        text_equal(place.path, premises->ini.path) ||
                        text_equal(place.path, premises->state_dir.path) ||
                        text_equal(place.path, whole_destination);
        if (!is_other && !tree_add(&job->files, names->pdata[i], job->problems))
            return false;
    }
    /* Such as an editor's copy, which root has kept to itself. */
    for (guint i = job->files.names->len; i > 0; i--) {
        const char *name = job->files.names->pdata[i - 1];
        if (access(place_in(premises->config_dir.path, name).path, R_OK) == 0)
            continue;
        problems_warning(job->problems, name, 0, "is left out, as it cannot be read (%s)",
                         strerror(errno));
        tree_drop(&job->files, name);
    }
    warn_of_files_elsewhere(job);
    return true;
}

enum { SERIAL_LENGTH = 6 };

/* If it cannot be kept, each export has a folder of its own. */
static void read_serial(const char *state_dir, char serial[SERIAL_LENGTH + 1])
{
    struct place file = place_in(state_dir, SERIAL_FILE);
    g_autofree char *kept = NULL;
    if (g_file_get_contents(file.path, &kept, NULL, NULL) &&
        strspn(kept, "0123456789abcdef") == SERIAL_LENGTH) {
        text_copy(serial, SERIAL_LENGTH + 1, kept);
        return;
    }
    text_format(serial, SERIAL_LENGTH + 1, "%06x", g_random_int() >> 8);
    g_file_set_contents_full(file.path, serial, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL);
}

/* One that FAT and Windows take, and that is neither hidden nor a flag. */
static void choose_name(const struct exporting *job, char name[FOLDER_NAME_SIZE])
{
    char words[64], serial[SERIAL_LENGTH + 1];
    TEXT_COPY(words, settings_cabinet_name(&job->in_force->settings));
    text_make_printable(words);
    g_strdelimit(words, "\"*./:<>?\\|", '-');
    const char *start = words + strspn(words, "- ");
    read_serial(job->premises.state_dir.path, serial);
    /* One with no backup must not take the place of one that has. */
    text_format(name, FOLDER_NAME_SIZE, "%s-%s%s", *start ? start : "Kioskade", serial,
                job->has_state ? "" : "-no-backup");
}

/* FAT cannot swap two folders, so at each step one of the two exports is whole and in sight. */
static bool deliver(const struct exporting *job, const char *destination, const char *name)
{
    struct place final = place_in(destination, name), earlier = final, draft;
    TEXT_APPEND(earlier.path, "-earlier");
    TEXT_FORMAT(draft.path, "%s/.%s-unfinished", destination, name);
    bool is_delivered =
        folder_remove(draft.path) && mkdir(draft.path, 0700) == 0 &&
        tree_copy(&job->made, draft.path, OWN_RIGHTS) &&
        tree_copy(&job->files, place_in(draft.path, SETTINGS_FOLDER).path, OWN_RIGHTS) &&
        folder_flush(destination) &&
        (!place_exists(destination, name) ||
         (folder_remove(earlier.path) && rename(final.path, earlier.path) == 0)) &&
        rename(draft.path, final.path) == 0 && folder_flush(destination);
    int cause = errno;
    folder_remove(is_delivered ? earlier.path : draft.path);
    folder_flush(destination);
    errno = cause;
    return is_delivered;
}

/* It may have been renamed to be kept, so it is not removed. */
static void warn_of_twin(const struct exporting *job, const char *destination, const char *name)
{
    g_autoptr(GPtrArray) others = folder_names(destination);
    for (guint i = 0; others && job->has_state && i < others->len; i++)
        if (!text_equal(others->pdata[i], name) &&
            g_str_has_suffix(others->pdata[i], strrchr(name, '-')))
            problems_warning(job->problems, others->pdata[i], 0,
                             "is an earlier export of this cabinet, under another name; delete it, "
                             "or totals count it twice");
}

static bool gather(struct exporting *job, const char *destination)
{
    const char *state_dir = job->premises.state_dir.path;
    struct problems unread = {0};
    job->has_state =
        premises_read_state(&job->premises, &job->state, &unread) && store_exists(state_dir);
    job->in_force = premises_read_settings(&job->premises, &job->state);
    if (!job->state.private_text) {
        problems_error(job->problems, state_dir, 0,
                       "the PIN and pupils' names cannot be read; run this with sudo");
        return false;
    }
    if (!job->has_state)
        problems_warning(job->problems, NULL, 0, "there are no meters and no backup in it: %s",
                         unread.errors ? problems_first_error(&unread)
                                       : "the cabinet has no saved state");
    return list_own_files(job, destination) && make_all(job);
}

bool export_cabinet(const struct call *call, const char *destination, struct export_result *result,
                    struct problems *problems)
{
    *result = (struct export_result){0};
    struct exporting job = {call, premises_of(call), .problems = problems};
    struct place scratch = place_in(g_get_tmp_dir(), "kioskade-export-XXXXXX");
    if (!mkdtemp(scratch.path))
        return cannot_write(&job, scratch.path);
    job.made = tree_at(scratch.path);
    job.files = tree_at(job.premises.config_dir.path);
    bool is_done = gather(&job, destination);
    if (is_done) {
        choose_name(&job, result->name);
        is_done = deliver(&job, destination, result->name);
        result->write_error = is_done ? 0 : errno;
        warn_of_twin(&job, destination, result->name);
    }
    if (result->write_error)
        cannot_write(&job, destination);
    folder_remove(scratch.path);
    tree_clear(&job.made);
    tree_clear(&job.files);
    free(job.in_force);
    contents_clear(&job.state);
    return is_done;
}

int command_export(const struct call *call)
{
    struct problems problems = {0};
    struct export_result result;
    if (!g_file_test(call->operand, G_FILE_TEST_IS_DIR))
        problems_error(&problems, call->operand, 0,
                       "is not a folder; name the one to make the cabinet's own folder in");
    else if (export_cabinet(call, call->operand, &result, &problems))
        printf("Exported to %s.\n", place_in(call->operand, result.name).path);
    return call_finish(&problems);
}
