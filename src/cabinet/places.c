/* Going between the lobby and the games. */
#include "cabinet_private.h"

#include <kioskade/base/text.h>

static const char place_key[] = "cabinet.place";

/* A cabinet comes back from a power cut where it was. */
static void remember_place(struct cabinet *cabinet, const char *name)
{
    if (cabinet->shelf.count < 2 || text_equal(cabinet->place, name))
        return;
    TEXT_COPY(cabinet->place, name);
    struct change change = {0};
    change_set_text(&change, place_key, name);
    store_submit(cabinet->store, &change, NULL);
}

void cabinet_choose(struct host *host, const char *name, millis now)
{
    struct cabinet *cabinet = host->owner;
    router_push(&cabinet->router, instance_screen(shelf_named(&cabinet->shelf, name)), now);
    remember_place(cabinet, name);
}

void cabinet_leave_game(struct host *host, millis now)
{
    struct cabinet *cabinet = host->owner;
    if (cabinet->router.context.way_out > WAY_OUT_LOBBY) {
        options_open(&cabinet->options, now);
        return;
    }
    router_pop(&cabinet->router, now);
    remember_place(cabinet, lobby_screen.name);
}

/* Rebuilds the stack for a game, or for the lobby if there is no such game. */
static void show(struct cabinet *cabinet, const char *name, millis now)
{
    const struct shelf *shelf = &cabinet->shelf;
    const struct instance *game = shelf->count == 1 ? shelf->games : shelf_named(shelf, name);
    router_clear(&cabinet->router, now);
    lobby_turn_to(&cabinet->lobby, game ? (size_t)(game - shelf->games) : 0);
    if (shelf->count == 0)
        router_push(&cabinet->router, (struct screen){&out_of_order_screen, &cabinet->no_games},
                    now);
    if (shelf->count > 1)
        router_push(&cabinet->router, (struct screen){&lobby_screen, &cabinet->lobby}, now);
    if (game)
        router_push(&cabinet->router, instance_screen(game), now);
    cabinet->used_at = now;
    cabinet->is_stale = true;
}

void cabinet_show_saved_place(struct cabinet *cabinet, millis now)
{
    const char *saved = ledger_text(store_ledger(cabinet->store), place_key);
    TEXT_COPY(cabinet->place, saved ? saved : lobby_screen.name);
    show(cabinet, cabinet->place, now);
}

bool cabinet_go_to(struct cabinet *cabinet, const char *name, millis now)
{
    if (!text_equal(name, lobby_screen.name) && !shelf_named(&cabinet->shelf, name))
        return false;
    show(cabinet, name, now);
    remember_place(cabinet, name);
    return true;
}
