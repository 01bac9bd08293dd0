#include "../command.h"
#include "exam.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>
#include <kioskade/config/overrides.h>
#include <kioskade/draw/font.h>
#include <kioskade/games/lineup.h>
#include <kioskade/store/health_file.h>
#include <kioskade/store/store.h>

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void report(struct exam *exam, const struct problems *problems)
{
    for (const struct problem *each = problems->kept; each < problems->kept + problems->count;
         each++) {
        if (each->is_error)
            exam_problem(exam, NULL, "%s", each->text);
        else
            exam_fact("%s", each->text);
    }
}

static void exam_daemon(struct exam *exam)
{
    exam_section(exam, "Daemon");
    exam->is_running = store_is_in_use(exam->state_dir);
    if (!exam->is_running) {
        exam_problem(exam,
                     "sudo systemctl enable --now kioskade; if it stops again, see "
                     "journalctl -u kioskade",
                     "it is not running");
        return;
    }
    bool has_report = health_read(&exam->health, exam->state_dir);
    exam_fact("running%s", has_report ? "" : ", but its report cannot be read");
}

static void exam_settings(struct exam *exam, const struct call *call, const struct ledger *ledger)
{
    exam_section(exam, "Settings");
    struct problems problems = {0};
    struct settings file;
    const char *upshot = call_judge_settings(call, call->config, &file, &problems);
    if (upshot)
        exam_fact("the file is refused, and the checks below are for the cabinet's next start: %s",
                  upshot);
    else if (settings_file(&file))
        exam_fact("read from %s", file.origin.file);
    else
        exam_fact("there is no %s, so the defaults apply", paths_config_file());

    call_apply_menu(call, &file, ledger, &exam->settings);
    for (size_t i = 0; i < file.schema->count; i++)
        if (setting_source(&file, &exam->settings, i) == SOURCE_MENU)
            exam_fact("%s.%s comes from the service menu", file.schema->keys[i].section,
                      file.schema->keys[i].key);

    lineup_check(&exam->settings, &problems);
    report(exam, &problems);
    exam_ask_daemon(exam, HEALTH_CONFIG, "once the file is right, sudo kioskade reload");
    exam_ask_daemon(exam, HEALTH_FILES, NULL);
}

/* Where the folder will be made, if it is not there yet. */
static void nearest_folder(const char *dir, char out[PATH_MAX])
{
    text_copy(out, PATH_MAX, dir);
    while (access(out, F_OK) != 0 && errno == ENOENT && !text_equal(out, ".")) {
        char child[PATH_MAX];
        TEXT_COPY(child, out);
        text_copy(out, PATH_MAX, dirname(child));
    }
}

static void exam_state(struct exam *exam, const struct problems *reading)
{
    exam_section(exam, "State");
    const char *dir = exam->state_dir;
    if (reading->errors == 0)
        exam_fact("%s %s", dir, store_exists(dir) ? "holds a sound state" : "holds no state yet");
    report(exam, reading);

    char folder[PATH_MAX];
    nearest_folder(dir, folder);
    const char *fault = store_read_disk_fault(folder);
    /* systemd gives the cabinet's own folder to the service's account at each start. */
    bool is_ours_to_write = !exam->is_running && !text_equal(dir, paths_state_dir());
    if (fault)
        exam_problem(exam, "make room, or mount a writable partition there", "%s: %s", dir, fault);
    else if (is_ours_to_write && access(folder, W_OK | X_OK) != 0)
        exam_problem(exam, "give it to the account that runs the cabinet, or name another folder",
                     "%s cannot be written to (%s)", folder, strerror(errno));

    struct store_warnings warnings = store_read_warnings(folder);
    if (warnings.volatility[0])
        exam_problem(exam, NULL, "%s", warnings.volatility);
    if (warnings.restored[0] && text_equal(folder, dir))
        exam_problem(exam, NULL, "%s", warnings.restored);
    if (calendar_doubt())
        exam_fact("warning: %s", calendar_doubt());
    exam_ask_daemon(exam, HEALTH_STATE, "look for disk errors in journalctl -k");
    if (exam->problems == exam->problems_before_section)
        exam_fact("its disk is writable, and is not one in memory");
}

static void exam_fonts(struct exam *exam)
{
    exam_section(exam, "Fonts");
    struct problems problems = {0};
    struct typecase *typecase = typecase_open();
    typecase_check_all(typecase, &problems);
    typecase_close(typecase);
    report(exam, &problems);
    if (problems.count == 0)
        exam_fact("all installed");
}

int command_doctor(const struct call *call)
{
    struct exam exam = {.state_dir = call_state_dir(call)};
    struct ledger ledger = {0};
    struct problems reading = {0};
    store_read(exam.state_dir, &ledger, &reading);

    printf("Kioskade %s\n", kioskade_version());
    exam_daemon(&exam);
    exam_settings(&exam, call, &ledger);
    exam_display(&exam);
    exam_input(&exam);
    exam_sound(&exam);
    exam_state(&exam, &reading);
    exam_fonts(&exam);
    ledger_clear(&ledger);

    if (exam.problems == 0)
        puts("\nNo problems found.");
    else
        printf("\n%zu problem%s found.\n", exam.problems, exam.problems == 1 ? "" : "s");
    return exam.problems == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
