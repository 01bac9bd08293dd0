#include "cabinet_private.h"

#include <kioskade/memory.h>
#include <kioskade/text.h>

#include <stdlib.h>

enum { RETRY_MS = 2000 };

static const char place_key[] = "cabinet.place";

static void submit(struct host *host, struct change *change, enum receipt *receipt)
{
    store_submit(((struct cabinet *)host)->store, change, receipt);
}

static void sound(struct host *host, enum sound which)
{
    ((struct cabinet *)host)->sounds |= 1U << which;
}

/* A cabinet comes back from a power cut where it was. */
static void remember_place(struct cabinet *cabinet, const char *name)
{
    const char *saved = ledger_text(cabinet->host.ledger, place_key);
    if (cabinet->shelf.count < 2 || text_equal(saved ? saved : lobby_screen.name, name))
        return;
    struct change change = {0};
    change_set_text(&change, place_key, name);
    store_submit(cabinet->store, &change, NULL);
}

static void choose(struct host *host, const char *name, millis now)
{
    struct cabinet *cabinet = (struct cabinet *)host;
    router_push(&cabinet->router, shelved_screen(shelf_find(&cabinet->shelf, name)), now);
    remember_place(cabinet, name);
}

static void leave(struct host *host, millis now)
{
    struct cabinet *cabinet = (struct cabinet *)host;
    router_pop(&cabinet->router, now);
    remember_place(cabinet, lobby_screen.name);
}

/* Rebuilds the stack for a game, or for the lobby if there is no such game. */
static void show(struct cabinet *cabinet, const char *name, millis now)
{
    const struct shelf *shelf = &cabinet->shelf;
    const struct shelved_game *game = shelf->count == 1 ? shelf->games : shelf_find(shelf, name);
    router_clear(&cabinet->router, now);
    if (shelf->count == 0)
        router_push(&cabinet->router, (struct screen){&out_of_order_screen, &cabinet->no_games},
                    now);
    if (shelf->count > 1)
        router_push(&cabinet->router, (struct screen){&lobby_screen, &cabinet->lobby}, now);
    if (game)
        router_push(&cabinet->router, shelved_screen(game), now);
    cabinet->is_stale = true;
}

static void label_buttons(struct cabinet *cabinet)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        settings_button_label(cabinet->host.settings, action, cabinet->family,
                              cabinet->router.context.button_labels[action]);
}

static void open_games(struct cabinet *cabinet, millis now, struct problems *problems)
{
    shelf_open(&cabinet->shelf, &cabinet->host, problems);
    label_buttons(cabinet);
    cabinet->router.context.has_lobby = cabinet->shelf.count > 1;
    TEXT_COPY(cabinet->no_games.cause, problems_first_error(problems));
    cabinet->no_games.advice = "No game can be played until the operator mends this.";
    const char *place = ledger_text(cabinet->host.ledger, place_key);
    show(cabinet, place ? place : "", now);
}

static void close_games(struct cabinet *cabinet, millis now)
{
    router_clear(&cabinet->router, now);
    store_drain(cabinet->store);
    shelf_close(&cabinet->shelf);
}

struct cabinet *cabinet_open(const struct settings *settings, struct store *store,
                             struct random *random, millis now, struct problems *problems)
{
    struct cabinet *cabinet = memory_zeroed(1, sizeof(*cabinet));
    cabinet->host = (struct host){.settings = settings, .ledger = store_ledger(store), .random = random, .screen = &cabinet->router.context.size, .submit = submit, .sound = sound, .leave = leave};
    cabinet->store = store;
    cabinet->lobby = (struct lobby){&cabinet->shelf, &cabinet->host, choose};
    cabinet->family = BUTTONS_PANEL;
    cabinet->router.context.show_focus = true;
    open_games(cabinet, now, problems);
    return cabinet;
}

void cabinet_close(struct cabinet *cabinet)
{
    close_games(cabinet, cabinet->router.context.now);
    free(cabinet);
}

void cabinet_reconfigure(struct cabinet *cabinet, millis now, struct problems *problems)
{
    close_games(cabinet, now);
    open_games(cabinet, now, problems);
}

void cabinet_resize(struct cabinet *cabinet, struct size size)
{
    cabinet->router.context.size = size;
    cabinet->is_stale = true;
}

void cabinet_set_buttons(struct cabinet *cabinet, enum button_family family)
{
    if (cabinet->family == BUTTONS_NONE || family == BUTTONS_NONE)
        cabinet->router.context.show_focus = family != BUTTONS_NONE;
    cabinet->family = family;
    label_buttons(cabinet);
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
    if (!is_shown) {
        cabinet->out_of_order.advice = "A play that could not be saved did not count, and your "
                                       "balance is safe. Play goes on when this is mended.";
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

struct pace cabinet_advance(struct cabinet *cabinet, millis now)
{
    struct pace pace = watch_store(cabinet, now);
    enum action repeated = buttons_take_repeat(&cabinet->buttons, now);
    if (repeated != ACTION_NONE) {
        router_advance(&cabinet->router, now);
        router_press(&cabinet->router, repeated, now);
    }
    pace = pace_join(pace, router_advance(&cabinet->router, now));
    cabinet->is_stale = false;
    return pace_until(pace, buttons_next_repeat(&cabinet->buttons));
}

struct scene *cabinet_scene(struct cabinet *cabinet)
{
    return &cabinet->router.scene;
}

bool cabinet_preload(struct cabinet *cabinet, size_t batch, struct scene *scene)
{
    if (batch / 2 >= cabinet->shelf.count)
        return false;
    struct screen game = shelved_screen(&cabinet->shelf.games[batch / 2]);
    scene_begin(scene, &cabinet->router.context);
    if (batch % 2 == 0)
        game.type->view(game.self, scene);
    else if (game.type->preload)
        game.type->preload(game.self, scene);
    return true;
}

/* Input is matched against the controls as they are now, not as they were last drawn. */
static void catch_up(struct cabinet *cabinet, millis now)
{
    if (cabinet->is_stale || now != cabinet->router.context.now)
        cabinet_advance(cabinet, now);
    cabinet->is_stale = true;
}

void cabinet_press(struct cabinet *cabinet, enum action action, millis now)
{
    catch_up(cabinet, now);
    router_press(&cabinet->router, action, now);
}

void cabinet_signal(struct cabinet *cabinet, const struct signal_event *event, millis now)
{
    enum action action = settings_action_for(cabinet->host.settings, event->signal);
    if (!buttons_edge(&cabinet->buttons, event, action, now) || action == ACTION_NONE)
        return;
    enum button_family family = signal_family(event->signal);
    if (family != BUTTONS_NONE && family != cabinet->family && cabinet->family != BUTTONS_KEYBOARD)
        cabinet_set_buttons(cabinet, family);
    cabinet_press(cabinet, action, now);
}

void cabinet_device_gone(struct cabinet *cabinet, uint32_t device)
{
    buttons_forget_device(&cabinet->buttons, device);
}

void cabinet_touch(struct cabinet *cabinet, enum touch_phase phase, struct point point, millis now)
{
    catch_up(cabinet, now);
    router_touch(&cabinet->router, phase, point, now);
}

bool cabinet_offers(const struct cabinet *cabinet, const char *name)
{
    return text_equal(name, "lobby") || shelf_find(&cabinet->shelf, name);
}

bool cabinet_go_to(struct cabinet *cabinet, const char *name, millis now)
{
    if (!cabinet_offers(cabinet, name))
        return false;
    show(cabinet, name, now);
    remember_place(cabinet, name);
    return true;
}
