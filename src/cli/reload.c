#include "command.h"

#include <kioskade/base/clock.h>
#include <kioskade/base/log.h>
#include <kioskade/base/text.h>
#include <kioskade/store/health_file.h>

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 20000, ASK_EVERY_US = 50000 };

/* systemd names it. That still reaches one that a drop-in has given another state. */
static pid_t main_process(void)
{
    const char *text = getenv("MAINPID");
    int64_t number = 0;
    return text && text_to_integer(text, 2, INT32_MAX, &number) ? (pid_t)number : 0;
}

static int await_verdict(const char *dir)
{
    struct health health;
    const struct health_report *verdict = &health.parts[HEALTH_CONFIG];
    for (millis deadline = clock_now() + PATIENCE_MS; clock_now() < deadline;
         usleep(ASK_EVERY_US)) {
        if (!health_ask(&health, dir, &(pid_t){0}) || health.awaits_verdict)
            continue;
        if (!verdict->ok)
            log_error("%s; the running settings stay", verdict->text);
        return verdict->ok ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    log_error(
        "the cabinet has not read its settings yet, and will go on by itself; see kioskade status");
    return EXIT_FAILURE;
}

int command_reload(const struct call *call)
{
    const char *dir = call_state_dir(call);
    pid_t daemon = 0;
    if (!health_ask(&(struct health){0}, dir, &daemon) && daemon == 0 && main_process() > 0)
        return kill(main_process(), SIGHUP) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    if (daemon <= 0) {
        log_error("no cabinet is running on %s; start it with sudo systemctl start kioskade", dir);
        return EXIT_FAILURE;
    }
    if (kill(daemon, SIGHUP) != 0) {
        log_error("the cabinet cannot be told (%s); run this with sudo", strerror(errno));
        return EXIT_FAILURE;
    }
    return await_verdict(dir);
}
