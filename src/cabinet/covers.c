/* The screens that the cabinet lays over a game while it must not be played. */
#include "cabinet_private.h"

#include <kioskade/base/text.h>

/* The game as it stands, which takes no input. Usually it is gone within a frame or two. */
static void view_covered(const void *self, struct scene *scene)
{
    const struct instance *game = self;
    instance_type(game)->screen.view(game->self, scene);
}

static const struct screen_type waiting_screen = {.name = "waiting", .view = view_covered};

const struct instance *cabinet_game_on_top(const struct cabinet *cabinet)
{
    struct screen top = router_top(&cabinet->router);
    return top.type == &waiting_screen ? top.self : shelf_behind(&cabinet->shelf, top);
}

static bool games_are_held(const struct cabinet *cabinet)
{
    return cabinet->is_restocking || amender_holds_games(&cabinet->amender);
}

static void word_notice(struct cabinet *cabinet, const char *trouble)
{
    struct out_of_order *notice = &cabinet->out_of_order;
    TEXT_COPY(notice->cause, trouble);
    if (store_is_waiting(cabinet->store))
        notice->advice = tr("No game can be played until this is mended.");
    else if (cabinet->disk.is_stalled)
        notice->advice = tr("Your balance is safe. Play goes on by itself when the disk answers.");
    else
        notice->advice =
            tr("A play that could not be saved did not count, and your balance is safe. "
               "Play goes on when this is mended.");
    notice->coins = coins_waiting(&cabinet->coins);
}

void cabinet_uncover(struct cabinet *cabinet, millis now)
{
    struct router *router = &cabinet->router;
    const char *trouble = cabinet_disk_trouble(cabinet);
    if (trouble) {
        word_notice(cabinet, trouble);
    } else if (router_top(router).self == &cabinet->out_of_order) {
        router_pop(router, now);
        /* Whoever waited for the disk has not walked away from a game. */
        cabinet->used_at = now;
    }
    if (router_top(router).type == &waiting_screen && !games_are_held(cabinet))
        router_pop(router, now);
}

void cabinet_cover(struct cabinet *cabinet, millis now)
{
    struct router *router = &cabinet->router;
    struct screen before = router_top(router);
    const struct instance *game = shelf_behind(&cabinet->shelf, before);
    if (game && games_are_held(cabinet))
        router_push(router, (struct screen){&waiting_screen, (void *)game}, now);

    if (cabinet_disk_trouble(cabinet) && before.self != &cabinet->out_of_order &&
        !service_is_open(cabinet->service) && !cabinet_is_closed(cabinet)) {
        if (cabinet_is_attracting(cabinet))
            router_pop(router, now);
        router_push(router, (struct screen){&out_of_order_screen, &cabinet->out_of_order}, now);
    }
    if (!cabinet_disk_trouble(cabinet))
        service_greet_if_new(cabinet->service, now);
}
