/* When attract mode starts, and where the cabinet is when it ends. */
#include "cabinet_private.h"

/* Until then, whoever wakes the cabinet is probably whoever left it. */
enum { SAME_PLAYER_MS = 180000 };

bool cabinet_is_attracting(const struct cabinet *cabinet)
{
    return router_top(&cabinet->router).type == &attract_screen;
}

static bool can_attract(const struct cabinet *cabinet)
{
    struct screen top = router_top(&cabinet->router);
    return cabinet->host.settings->attract.after > 0 &&
           (top.type == &lobby_screen || shelf_find(&cabinet->shelf, top.type->name));
}

static void reset_abandoned_games(struct cabinet *cabinet)
{
    struct change change = {0};
    for (size_t i = 0; i < cabinet->shelf.count; i++)
        cabinet->shelf.games[i].type->abandon(cabinet->shelf.games[i].self, &change);
    if (change.count > 0)
        store_submit(cabinet->store, &change, &cabinet->abandoned);
}

static void wake(struct cabinet *cabinet, millis now)
{
    if (now - cabinet->attract.began_at < SAME_PLAYER_MS)
        router_pop(&cabinet->router, now);
    else
        cabinet_go_to(cabinet, lobby_screen.name, now);
}

struct pace cabinet_watch_idle(struct cabinet *cabinet, millis now)
{
    /* The games must not take up a balance that is about to be reset. */
    if (cabinet->is_waking && cabinet->abandoned != RECEIPT_PENDING) {
        cabinet->is_waking = false;
        if (cabinet_is_attracting(cabinet))
            wake(cabinet, now);
    }

    struct screen top = router_top(&cabinet->router);
    if (top.type->is_busy && top.type->is_busy(top.self))
        cabinet->used_at = now;
    if (!can_attract(cabinet))
        return PACE_STILL;
    const struct attract_settings *settings = &cabinet->host.settings->attract;
    millis due = cabinet->used_at + (millis)settings->after * 1000;
    if (now < due)
        return (struct pace){false, due};
    if (settings->reset_games)
        reset_abandoned_games(cabinet);
    router_push(&cabinet->router, (struct screen){&attract_screen, &cabinet->attract}, now);
    return PACE_STILL;
}

bool cabinet_stir(struct cabinet *cabinet, millis now)
{
    cabinet->used_at = now;
    if (!cabinet_is_attracting(cabinet))
        return false;
    cabinet->is_waking = cabinet->is_stale = true;
    cabinet_watch_idle(cabinet, now);
    return true;
}

bool cabinet_is_dark(const struct cabinet *cabinet)
{
    return cabinet->attract.is_dark;
}
