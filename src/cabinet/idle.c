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

/* The next to come finds the cabinet as its operator set it. */
static struct pace forget_preferences(struct cabinet *cabinet, millis now)
{
    struct options *options = &cabinet->options;
    bool is_open = router_top(&cabinet->router).self == options;
    if (!is_open && preferences_equal(&options->chosen, &options->offer.usual))
        return PACE_STILL;
    millis due = cabinet->used_at + visit_longest_pause(&cabinet->host);
    if (now < due)
        return (struct pace){false, due};
    options->chosen = options->offer.usual;
    cabinet->access = options->chosen.access;
    if (is_open)
        router_pop(&cabinet->router, now);
    return PACE_STILL;
}

struct pace cabinet_watch_idle(struct cabinet *cabinet, millis now)
{
    struct screen top = router_top(&cabinet->router);
    if (top.type->is_busy && top.type->is_busy(top.self))
        cabinet_note_player(cabinet, now);
    struct pace pace = forget_preferences(cabinet, now);
    if (!can_attract(cabinet))
        return pace;
    const struct host *host = &cabinet->host;
    millis due =
        cabinet->used_at + visit_patience(host, (millis)host->settings->attract.after * 1000);
    if (now < due)
        return pace_until(pace, due);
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
