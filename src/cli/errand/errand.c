/* One errand of the service menu's, from the socket that systemd gives as standard input. */
#include "../command.h"
#include "system.h"

#include <kioskade/base/log.h>
#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static bool receive(struct errand *errand)
{
    return recv(STDIN_FILENO, errand, sizeof(*errand), MSG_TRUNC) == (ssize_t)sizeof(*errand) &&
           errand->kind < ERRAND_KIND_COUNT && memchr(errand->folder, '\0', FOLDER_NAME_SIZE) &&
           errand->folder[0] != '.' && !strchr(errand->folder, '/');
}

static enum errand_outcome run(const struct errand *errand, struct problems *problems)
{
    switch (errand->kind) {
    case ERRAND_SET_CLOCK:
        return system_set_clock(errand->unix_seconds, problems);
    case ERRAND_RESTART:
        return system_run("systemctl --no-block reboot", problems);
    case ERRAND_SHUT_DOWN:
        return system_run("systemctl --no-block poweroff", problems);
    default:
        return OUTCOME_FAILED;
    }
}

int command_errand(const struct call *call)
{
    (void)call;
    struct errand errand;
    if (!receive(&errand)) {
        log_error("kioskade errand: standard input holds no request from the service menu; only "
                  "kioskade-errand.socket need run this");
        return EXIT_FAILURE;
    }
    struct problems problems = {0};
    struct errand_report report = {.kind = errand.kind};
    report.outcome = run(&errand, &problems);
    TEXT_COPY(report.detail, problems_first_error(&problems));
    problems_log(&problems);
    log_info("service menu: %s", errand_words(&report));
    send(STDIN_FILENO, &report, sizeof(report), MSG_NOSIGNAL);
    return EXIT_SUCCESS;
}
