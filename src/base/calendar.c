#include <kioskade/base/calendar.h>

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
