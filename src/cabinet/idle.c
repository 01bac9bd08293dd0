/* When attract mode starts, and where the cabinet is when it ends. */
#include "cabinet_private.h"

bool cabinet_is_attracting(const struct cabinet *cabinet)
{
    return router_top(&cabinet->router).type == &attract_screen;
}

static bool can_attract(const struct cabinet *cabinet)
{
    struct screen top = router_top(&cabinet->router);
    return cabinet->host.settings->attract.after > 0 &&
           (top.type == &lobby_screen || shelf_behind(&cabinet->shelf, top));
}

static void abandon_games(void *context, const struct ledger *ledger, struct change *change)
{
    (void)ledger;
    const struct shelf *shelf = context;
    for (const struct instance *game = shelf->games; game < shelf->games + shelf->count; game++)
        if (instance_type(game)->abandon)
            instance_type(game)->abandon(game->self, change);
}

static const struct amendment abandonment = {abandon_games, .concerns_games = true};

void cabinet_end_visits(struct cabinet *cabinet)
{
    if (cabinet->host.settings->attract.reset_games)
        amender_request(&cabinet->amender, &abandonment, &cabinet->shelf, NULL);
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
    struct screen top = router_top(&cabinet->router);
    if (top.type->is_busy && top.type->is_busy(top.self))
        cabinet_note_player(cabinet, now);
    if (!can_attract(cabinet))
        return PACE_STILL;
    const struct attract_settings *settings = &cabinet->host.settings->attract;
    millis due = cabinet->used_at + (millis)settings->after * 1000;
    if (now < due)
        return (struct pace){false, due};
    cabinet_end_visits(cabinet);
    router_push(&cabinet->router, (struct screen){&attract_screen, &cabinet->attract}, now);
    return PACE_STILL;
}

bool cabinet_stir(struct cabinet *cabinet, millis now)
{
    cabinet_note_player(cabinet, now);
    if (!cabinet_is_attracting(cabinet))
        return !cabinet_takes_play(cabinet);
    cabinet->is_stale = true;
    wake(cabinet, now);
    return true;
}

bool cabinet_is_dark(const struct cabinet *cabinet)
{
    return cabinet->attract.is_dark || cabinet_is_closed(cabinet);
}
