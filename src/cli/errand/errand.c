/* One errand of the service menu's, from the socket that systemd gives as standard input. */
#include "../transfer/account.h"
#include "stick.h"
#include "stick_work.h"
#include "system.h"

#include <kioskade/base/log.h>
#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

struct request {
    const struct call *call;
    struct ucred asker;
    struct errand errand;
};

static bool receive(struct request *request)
{
    struct errand *errand = &request->errand;
    return getsockopt(STDIN_FILENO, SOL_SOCKET, SO_PEERCRED, &request->asker,
                      &(socklen_t){sizeof(request->asker)}) == 0 &&
           recv(STDIN_FILENO, errand, sizeof(*errand), MSG_TRUNC) == (ssize_t)sizeof(*errand) &&
           errand->kind < ERRAND_KIND_COUNT && memchr(errand->folder, '\0', FOLDER_NAME_SIZE) &&
           errand->folder[0] != '.' && !strchr(errand->folder, '/');
}

struct stick_job {
    const struct request *request;
    struct errand_report report;
};

static void work_on_stick(void *data)
{
    struct stick_job *job = data;
    stick_work(job->request->call, STICK_FOLDER, &job->request->errand, &job->report);
}

static bool is_import(enum errand_kind kind)
{
    return kind == ERRAND_IMPORT || kind == ERRAND_IMPORT_WITH_BACKUP;
}

/* Root only mounts it. Its files are read and written with the rights of whoever asked. */
static enum errand_outcome use_stick(const struct request *request, struct errand_report *report,
                                     struct problems *problems)
{
    const struct ucred *asker = &request->asker;
    struct stick stick;
    enum errand_outcome outcome =
        stick_mount(&stick, report->kind == ERRAND_EXPORT, asker->uid, asker->gid, problems);
    if (outcome != OUTCOME_DONE)
        return outcome;
    struct stick_job job = {request, {.outcome = OUTCOME_NO_ANSWER}};
    job.report.kind = report->kind;
    account_run(asker->uid, asker->gid, work_on_stick, &job, sizeof(job));
    outcome = stick_unmount(&stick, job.report.outcome);
    /* Once an import is staged, the stick no longer matters. */
    if (outcome == job.report.outcome || (is_import(report->kind) && errand_is_done(&job.report))) {
        outcome = job.report.outcome;
        job.report.kind = report->kind;
        *report = job.report;
    }
    return outcome < OUTCOME_COUNT ? outcome : OUTCOME_NO_ANSWER;
}

static enum errand_outcome run(const struct request *request, struct errand_report *report,
                               struct problems *problems)
{
    switch (request->errand.kind) {
    case ERRAND_SET_CLOCK:
        return system_set_clock(request->errand.unix_seconds, problems);
    case ERRAND_RESTART:
        return system_run("systemctl --no-block reboot", problems);
    case ERRAND_SHUT_DOWN:
        return system_run("systemctl --no-block poweroff", problems);
    default:
        return use_stick(request, report, problems);
    }
}

int command_errand(const struct call *call)
{
    enum { SECONDS_TO_READ = 5 };
    struct request request = {.call = call};
    if (!receive(&request)) {
        log_error("kioskade errand: standard input holds no request from the service menu; only "
                  "kioskade-errand.socket need run this");
        return EXIT_FAILURE;
    }
    struct problems problems = {0};
    struct errand_report report = {.kind = request.errand.kind};
    report.outcome = run(&request, &report, &problems);
    if (problems.errors > 0)
        TEXT_COPY(report.detail, problems_first_error(&problems));
    send(STDIN_FILENO, &report, sizeof(report), MSG_NOSIGNAL);
    log_info("service menu: %s", errand_words(&report));
    /* kioskade-import.service runs between the stop and the start. */
    if (is_import(report.kind) && errand_is_done(&report)) {
        sleep(SECONDS_TO_READ);
        system_run("systemctl --no-block restart kioskade.service", &problems);
    }
    return call_finish(&problems);
}
