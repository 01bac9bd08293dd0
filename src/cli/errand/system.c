#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <linux/rtc.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/timex.h>
#include <time.h>
#include <unistd.h>

/* As timedatectl judges it. A time server that is wanted but out of reach does not count. */
static bool is_synchronised(void)
{
    enum { UNSYNCHRONISED_ERROR_US = 16000000 };
    struct timex state = {0};
    return adjtimex(&state) >= 0 && state.maxerror < UNSYNCHRONISED_ERROR_US;
}

static bool set_hardware_clock(time_t seconds)
{
    g_autofree char *adjustment = NULL;
    bool is_local = g_file_get_contents("/etc/adjtime", &adjustment, NULL, NULL) &&
                    strstr(adjustment, "\nLOCAL");
    struct tm at = {0};
    (is_local ? localtime_r : gmtime_r)(&seconds, &at);
    struct rtc_time time = {at.tm_sec,  at.tm_min,  at.tm_hour, at.tm_mday, at.tm_mon,
                            at.tm_year, at.tm_wday, at.tm_yday, 0};
    int fd = open("/dev/rtc", O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    bool is_set = ioctl(fd, RTC_SET_TIME, &time) == 0;
    close(fd);
    return is_set;
}

enum errand_outcome system_set_clock(int64_t unix_seconds, struct problems *problems)
{
    if (is_synchronised())
        return OUTCOME_NETWORK_TIME;
    struct timespec time = {.tv_sec = (time_t)unix_seconds};
    errno = EOVERFLOW;
    if (time.tv_sec != unix_seconds || clock_settime(CLOCK_REALTIME, &time) != 0) {
        problems_error(problems, NULL, 0, "the clock cannot be set to that time (%s)",
                       strerror(errno));
        return OUTCOME_FAILED;
    }
    return set_hardware_clock(time.tv_sec) ? OUTCOME_DONE : OUTCOME_DONE_UNTIL_POWER_OFF;
}

enum errand_outcome system_run(const char *command, struct problems *problems)
{
    g_autofree char *complaint = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (g_spawn_command_line_sync(command, NULL, &complaint, &status, &error) && status == 0)
        return OUTCOME_DONE;
    problems_error(problems, command, 0, "%s", error ? error->message : g_strstrip(complaint));
    return OUTCOME_FAILED;
}
