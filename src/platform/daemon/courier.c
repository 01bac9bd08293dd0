#include "courier.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <limits.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

struct courier {
    sd_event *loop;
    sd_event_source *answer; /* NULL unless one is awaited */
};

static int on_answer(sd_event_source *source, int fd, uint32_t events, void *report)
{
    (void)events;
    errand_receive_report(fd, report);
    return sd_event_source_set_enabled(source, SD_EVENT_OFF);
}

static void start(void *context, const struct errand *errand, struct errand_report *report,
                  millis now)
{
    (void)now;
    static const struct sockaddr_un address = {AF_UNIX, ERRAND_SOCKET};
    struct courier *courier = context;
    courier->answer = sd_event_source_disable_unref(courier->answer);
    int fd = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return;
    if (connect(fd, (const struct sockaddr *)&address, sizeof(address)) != 0 ||
        send(fd, errand, sizeof(*errand), MSG_NOSIGNAL) < 0 ||
        sd_event_add_io(courier->loop, &courier->answer, fd, EPOLLIN, on_answer, report) < 0) {
        close(fd);
        return;
    }
    sd_event_source_set_io_fd_own(courier->answer, true);
    report->outcome = OUTCOME_PENDING;
}

static void report_failed_import(struct app *app, const char *state_dir)
{
    char path[PATH_MAX], note[PROBLEM_TEXT_SIZE];
    TEXT_FORMAT(path, "%s/%s", state_dir, IMPORT_FAILURE_FILE);
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    if (fgets(note, sizeof(note), file))
        app_report(app, HEALTH_CONFIG, false, note);
    fclose(file);
    unlink(path);
}

struct courier *courier_open(sd_event *loop, struct app *app, const char *state_dir)
{
    report_failed_import(app, state_dir);
    struct courier *courier = memory_zeroed(1, sizeof(*courier));
    courier->loop = loop;
    /* The errands work on the service's own settings and state, which may not be this one's. */
    if (getenv("INVOCATION_ID") && geteuid() != 0)
        app_set_errand_runner(app, (struct errand_runner){start, courier});
    return courier;
}

void courier_close(struct courier *courier)
{
    sd_event_source_disable_unref(courier->answer);
    free(courier);
}
