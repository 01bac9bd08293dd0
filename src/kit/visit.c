#include <kioskade/kit/host.h>

enum { LONGEST_PAUSE_MS = 120000 };

struct pace visit_watch(struct host *host, millis now)
{
    struct visit *visit = &host->visit;
    millis pause = (millis)host->settings->attract.after * 1000;
    millis away_at =
        visit->used_at + (pause > 0 && pause < LONGEST_PAUSE_MS ? pause : LONGEST_PAUSE_MS);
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
