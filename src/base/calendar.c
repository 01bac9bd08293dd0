#include <kioskade/base/calendar.h>

#include <sys/stat.h>
#include <time.h>

struct calendar calendar_set_to(int64_t seconds, millis now)
{
    return (struct calendar){true, seconds, now};
}

int64_t calendar_time(const struct calendar *calendar, millis now)
{
    return calendar->is_set ? calendar->seconds + (now - calendar->set_at) / 1000 : time(NULL);
}

struct stamp calendar_stamp(int64_t seconds)
{
    struct stamp stamp = {""};
    struct tm local;
    if (localtime_r(&(time_t){(time_t)seconds}, &local))
        strftime(stamp.text, sizeof(stamp.text), "%Y-%m-%d %H:%M:%S", &local);
    return stamp;
}

millis calendar_rest_of_day(int64_t seconds)
{
    struct tm local = {0};
    localtime_r(&(time_t){(time_t)seconds}, &local);
    return (((millis)(24 - local.tm_hour) * 60 - local.tm_min) * 60 - local.tm_sec) * 1000;
}

/* With no battery, a machine starts from 1970, or from the day that its system was built. */
const char *calendar_doubt(void)
{
    enum { WEEK = 7 * 24 * 3600 };
    struct stat program;
    if (stat("/proc/self/exe", &program) != 0 || time(NULL) + WEEK >= program.st_mtime)
        return NULL;
    return "the clock is not set, so plays and scores get wrong dates; run sudo timedatectl "
           "set-ntp "
           "true, or with no network, fit a clock battery and run sudo timedatectl set-time";
}
