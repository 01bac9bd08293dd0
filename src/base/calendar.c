#include <kioskade/base/calendar.h>

#include <glib.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

struct calendar calendar_set_to(int64_t seconds, millis now)
{
    return (struct calendar){true, seconds, now};
}

int64_t calendar_time(const struct calendar *calendar, millis now)
{
    return calendar->is_set ? calendar->seconds + (now - calendar->set_at) / 1000 : time(NULL);
}

static GMutex zone_lock;
static GTimeZone *chosen_zone; /* NULL until the machine's own is needed */

bool calendar_knows_zone(const char *name)
{
    /* GLib would also take a path, or UTC+1, which POSIX has an hour behind. */
    bool is_name = strcmp(name, "UTC") == 0 ||
                   (g_ascii_isupper(*name) && strchr(name, '/') && !strpbrk(name, ".,"));
    g_autoptr(GTimeZone) zone = is_name ? g_time_zone_new_identifier(name) : NULL;
    return zone != NULL;
}

char **calendar_list_zones(void)
{
    GPtrArray *zones = g_ptr_array_new();
    g_autofree char *table = NULL;
    g_file_get_contents("/usr/share/zoneinfo/zone.tab", &table, NULL, NULL);
    for (char *rest = table; rest;) {
        char name[64];
        const char *line = strsep(&rest, "\n");
        /* A country, a position, and the name. */
        if (*line != '#' && sscanf(line, "%*s %*s %63s", name) == 1)
            g_ptr_array_add(zones, g_strdup(name));
    }
    g_ptr_array_add(zones, NULL);
    return (char **)g_ptr_array_free(zones, false);
}

void calendar_free_zones(char **zones)
{
    g_strfreev(zones);
}

void calendar_choose_zone(const char *name)
{
    GTimeZone *zone = calendar_knows_zone(name) ? g_time_zone_new_identifier(name) : NULL;
    g_mutex_lock(&zone_lock);
    g_clear_pointer(&chosen_zone, g_time_zone_unref);
    chosen_zone = zone;
    g_mutex_unlock(&zone_lock);
}

static GTimeZone *local_zone(void)
{
    g_mutex_lock(&zone_lock);
    chosen_zone = chosen_zone ? chosen_zone : g_time_zone_new_local();
    GTimeZone *zone = g_time_zone_ref(chosen_zone);
    g_mutex_unlock(&zone_lock);
    return zone;
}

struct tm calendar_local(int64_t seconds)
{
    g_autoptr(GTimeZone) zone = local_zone();
    g_autoptr(GDateTime) universal = g_date_time_new_from_unix_utc(seconds);
    g_autoptr(GDateTime) at = universal ? g_date_time_to_timezone(universal, zone) : NULL;
    if (!at)
        return (struct tm){0};
    return (struct tm){.tm_year = g_date_time_get_year(at) - 1900,
                       .tm_mon = g_date_time_get_month(at) - 1,
                       .tm_mday = g_date_time_get_day_of_month(at),
                       .tm_wday = g_date_time_get_day_of_week(at) % 7,
                       .tm_hour = g_date_time_get_hour(at),
                       .tm_min = g_date_time_get_minute(at),
                       .tm_sec = g_date_time_get_second(at)};
}

int64_t calendar_from_local(const struct tm *local)
{
    g_autoptr(GTimeZone) zone = local_zone();
    g_autoptr(GDateTime) at =
        g_date_time_new(zone, local->tm_year + 1900, local->tm_mon + 1, local->tm_mday,
                        local->tm_hour, local->tm_min, local->tm_sec);
    return at ? g_date_time_to_unix(at) : -1;
}

int32_t calendar_days_in_month(const struct tm *local)
{
    return g_date_get_days_in_month((GDateMonth)(local->tm_mon + 1),
                                    (GDateYear)(local->tm_year + 1900));
}

struct stamp calendar_stamp(int64_t seconds)
{
    struct stamp stamp = {""};
    struct tm local = calendar_local(seconds);
    if (local.tm_mday)
        strftime(stamp.text, sizeof(stamp.text), "%Y-%m-%d %H:%M:%S", &local);
    return stamp;
}

millis calendar_rest_of_day(int64_t seconds)
{
    struct tm local = calendar_local(seconds);
    return (((millis)(24 - local.tm_hour) * 60 - local.tm_min) * 60 - local.tm_sec) * 1000;
}

static int64_t built_at;

static void look_at_program(void)
{
    struct stat program;
    built_at = stat("/proc/self/exe", &program) == 0 ? program.st_mtime : 0;
}

int64_t calendar_earliest(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, look_at_program);
    return built_at;
}

/* With no battery, a machine starts from 1970, or from the day that its system was built. */
const char *calendar_doubt(void)
{
    enum { WEEK = 7 * 24 * 3600 };
    if (time(NULL) + WEEK >= calendar_earliest())
        return NULL;
    return "the clock is not set, so plays and scores get wrong dates; set it in the service menu, "
           "and fit a clock battery, or with a network run sudo timedatectl set-ntp true";
}

bool calendar_is_unset(const struct calendar *calendar, millis now)
{
    /* A script must mean the same to every build. */
    enum { START_OF_2020 = 1577836800 };
    return calendar->is_set ? calendar_time(calendar, now) < START_OF_2020
                            : calendar_doubt() != NULL;
}
