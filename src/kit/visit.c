#include <kioskade/kit/host.h>

enum { LONGEST_PAUSE_MS = 120000 };

millis visit_patience(const struct host *host, millis usual)
{
    int32_t own = host->settings->access.usual.time_factor;
    return host->access->time_factor > own ? usual * host->access->time_factor / own : usual;
}

millis visit_longest_pause(const struct host *host)
{
    millis pause = (millis)host->settings->attract.after * 1000;
    return visit_patience(host, pause > 0 && pause < LONGEST_PAUSE_MS ? pause : LONGEST_PAUSE_MS);
}

struct pace visit_watch(struct host *host, millis now)
{
    struct visit *visit = &host->visit;
    millis away_at = visit->used_at + visit_longest_pause(host);
    if (host->is_demo)
        return PACE_STILL;
    if (now < away_at)
        return (struct pace){false, away_at};
    visit->is_away = true;
    if (now < away_at + SAME_PLAYER_MS)
        return (struct pace){false, away_at + SAME_PLAYER_MS};
    visit->has_scored = false;
    visit->ending = (struct ending){0};
    return PACE_STILL;
}
