#include "cabinet_private.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>

enum { RETRY_MS = 2000 };

static void submit(struct host *host, struct change *change, enum receipt *receipt)
{
    store_submit(((struct cabinet *)host)->store, change, receipt);
}

static void sound(struct host *host, enum sound which)
{
    if (!host->is_demo || host->settings->sound.attract)
        ((struct cabinet *)host)->sounds |= 1U << which;
}

static void open_games(struct cabinet *cabinet, millis now, struct problems *problems)
{
    shelf_open(&cabinet->shelf, &cabinet->host, problems);
    cabinet_label_buttons(cabinet);
    cabinet->router.context.has_lobby = cabinet->shelf.count > 1;
    cabinet->router.context.has_footer = cabinet->host.settings->cabinet.play == PLAY_COIN;
    TEXT_COPY(cabinet->no_games.cause, problems_first_error(problems));
    cabinet->no_games.advice = "No game can be played until the operator mends this.";
    cabinet_show_saved_place(cabinet, now);
}

static void close_games(struct cabinet *cabinet, millis now)
{
    router_clear(&cabinet->router, now);
    store_drain(cabinet->store);
    shelf_close(&cabinet->shelf);
}

struct cabinet *cabinet_open(const struct settings *settings, struct store *store,
                             struct random *random, struct desk *desk, millis now,
                             struct problems *problems)
{
    struct cabinet *cabinet = memory_zeroed(1, sizeof(*cabinet));
    cabinet->host = (struct host){.settings = settings,
                                  .ledger = store_ledger(store),
                                  .random = random,
                                  .screen = &cabinet->router.context.size,
                                  .submit = submit,
                                  .sound = sound,
                                  .leave = cabinet_leave_game};
    cabinet->store = store;
    cabinet->lobby = (struct lobby){&cabinet->shelf, &cabinet->host, cabinet_choose};
    cabinet->attract = (struct attract){.shelf = &cabinet->shelf, .host = &cabinet->host};
    cabinet->service = service_create(
        (struct service_parts){&cabinet->host, desk, store, &cabinet->router, &cabinet->shelf},
        now);
    cabinet->family = BUTTONS_PANEL;
    cabinet->router.context.show_focus = true;
    open_games(cabinet, now, problems);
    return cabinet;
}

static millis save_coins(struct cabinet *cabinet, millis now)
{
    return coins_save(&cabinet->coins, cabinet->store,
                      cabinet->host.settings->cabinet.coins_per_credit, now);
}

void cabinet_close(struct cabinet *cabinet)
{
    millis now = cabinet->router.context.now;
    close_games(cabinet, now);
    cabinet->coins.retry_at = now;
    save_coins(cabinet, now);
    store_drain(cabinet->store);
    int64_t lost = cabinet->coins.unsaved +
                   (cabinet->coins.receipt == RECEIPT_FAILED ? cabinet->coins.saving : 0);
    if (lost > 0)
        log_error("%s coins could not be saved; make them good with service credits",
                  figure_count(lost).text);
    service_destroy(cabinet->service);
    free(cabinet);
}

void cabinet_reconfigure(struct cabinet *cabinet, millis now, struct problems *problems)
{
    close_games(cabinet, now);
    open_games(cabinet, now, problems);
}

void cabinet_resume(struct cabinet *cabinet, millis now)
{
    close_games(cabinet, now);
    store_resume(cabinet->store);
    open_games(cabinet, now, &(struct problems){0});
}

void cabinet_resize(struct cabinet *cabinet, struct size size)
{
    cabinet->router.context.size = size;
    cabinet->is_stale = true;
}

/* While nothing can be saved, nothing can be played. A trial commit tells when that is over. */
static struct pace watch_store(struct cabinet *cabinet, millis now)
{
    const char *fault = store_fault(cabinet->store);
    bool is_shown = router_top(&cabinet->router).self == &cabinet->out_of_order;
    if (!fault) {
        if (is_shown)
            router_pop(&cabinet->router, now);
        return PACE_STILL;
    }

    TEXT_COPY(cabinet->out_of_order.cause, fault);
    if (!is_shown && !service_is_open(cabinet->service)) {
        cabinet->out_of_order.advice =
            store_is_waiting(cabinet->store)
                ? "No game can be played until this is mended."
                : "A play that could not be saved did not count, and "
                  "your balance is safe. Play goes on when this is mended.";
        router_push(&cabinet->router, (struct screen){&out_of_order_screen, &cabinet->out_of_order},
                    now);
        cabinet->retry_at = now + RETRY_MS;
    } else if (now >= cabinet->retry_at) {
        if (cabinet->retry != RECEIPT_PENDING)
            store_submit(cabinet->store, &(struct change){0}, &cabinet->retry);
        cabinet->retry_at = now + RETRY_MS;
    }
    return (struct pace){false, cabinet->retry_at};
}

static struct pace until_if_later(struct pace pace, millis moment, millis now)
{
    return moment > now ? pace_until(pace, moment) : pace;
}

struct pace cabinet_advance(struct cabinet *cabinet, millis now)
{
    struct pace pace = pace_until(watch_store(cabinet, now), save_coins(cabinet, now));
    pace = pace_join(pace, cabinet_watch_idle(cabinet, now));
    pace = pace_join(pace, service_watch(cabinet->service, now));
    enum action repeated = buttons_take_repeat(&cabinet->buttons, now);
    if (repeated != ACTION_NONE) {
        router_advance(&cabinet->router, now);
        router_press(&cabinet->router, repeated, now);
    }
    bool was_in_menu = service_is_open(cabinet->service);
    pace = pace_join(pace, router_advance(&cabinet->router, now));
    /* What was left alone for the menu's sake is looked at again as soon as it closes. */
    if (was_in_menu && !service_is_open(cabinet->service))
        pace = pace_until(pace, now + 1);
    cabinet->is_stale = false;

    struct scene *scene = &cabinet->router.scene;
    if (scene->context.has_footer && !cabinet_is_dark(cabinet) && !store_is_waiting(cabinet->store))
        cabinet_draw_credits(cabinet, scene);
    if (cabinet_is_attracting(cabinet))
        scene_shift(scene, attract_drift(&cabinet->attract, scene));

    pace =
        until_if_later(pace, coins_stuck_at(&cabinet->coins, &cabinet->host.settings->coins), now);
    pace = until_if_later(pace, buttons_stuck_at(&cabinet->buttons, &repeated), now);
    return pace_until(pace, buttons_next_repeat(&cabinet->buttons));
}

struct scene *cabinet_scene(struct cabinet *cabinet)
{
    return &cabinet->router.scene;
}
