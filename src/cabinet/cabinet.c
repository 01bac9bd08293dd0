#include "cabinet_private.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>

static void submit(struct host *host, struct change *change, enum receipt *receipt)
{
    if (change->play)
        change->play->time = host->time(host);
    store_submit(((struct cabinet *)host->owner)->store, change, receipt);
}

static const char *promised_text(const struct host *host, const char *key)
{
    return store_promised_text(((const struct cabinet *)host->owner)->store, key);
}

static const char *private_text(const struct host *host)
{
    return host->is_demo ? "" : store_private_text(((const struct cabinet *)host->owner)->store);
}

static void keep_private(struct host *host, const char *text)
{
    if (!host->is_demo)
        store_keep_private(((struct cabinet *)host->owner)->store, text);
}

static int64_t tell_time(const struct host *host)
{
    const struct cabinet *cabinet = host->owner;
    return calendar_time(cabinet->calendar, cabinet->now);
}

static void sound(struct host *host, const struct sound *which)
{
    if (!host->is_demo || host->settings->sound.attract)
        cues_add(&((struct cabinet *)host->owner)->sounds, which);
}

static void pulse(struct host *host, millis length)
{
    struct cabinet *cabinet = host->owner;
    if (!host->is_demo && cabinet->now + length > cabinet->pulse_until)
        cabinet->pulse_until = cabinet->now + length;
}

static void ask_staff(struct host *host, millis now)
{
    service_ask_for_turn(((struct cabinet *)host->owner)->service, host, now);
}

struct cabinet *cabinet_open(struct cabinet_parts parts, millis now)
{
    struct cabinet *cabinet = memory_zeroed(1, sizeof(*cabinet));
    cabinet->host = (struct host){.settings = parts.settings,
                                  .ledger = store_ledger(parts.store),
                                  .random = parts.random,
                                  .screen = &cabinet->router.context.size,
                                  .access = &cabinet->access,
                                  .submit = submit,
                                  .promised_text = promised_text,
                                  .private_text = private_text,
                                  .keep_private = keep_private,
                                  .time = tell_time,
                                  .sound = sound,
                                  .pulse = pulse,
                                  .ask_staff = ask_staff,
                                  .leave = cabinet_leave_game,
                                  .owner = cabinet};
    cabinet->store = parts.store;
    cabinet->calendar = parts.calendar;
    store_set_rider(parts.store, (struct rider){cabinet_add_rider, cabinet});
    cabinet->options = (struct options){.router = &cabinet->router, .shelf = &cabinet->shelf};
    cabinet->lobby = (struct lobby){.shelf = &cabinet->shelf,
                                    .options = &cabinet->options,
                                    .host = &cabinet->host,
                                    .choose = cabinet_choose};
    cabinet->attract = (struct attract){.shelf = &cabinet->shelf, .real = &cabinet->host};
    cabinet->service = service_create(
        (struct service_parts){&cabinet->host, parts.desk, parts.store, &cabinet->router,
                               &cabinet->shelf, &cabinet->amender, parts.calendar},
        now);
    cabinet->family = BUTTONS_PANEL;
    cabinet->router.context.show_focus = true;
    return cabinet;
}

static millis save_coins(struct cabinet *cabinet, millis now)
{
    return coins_save(&cabinet->coins, cabinet->store, cabinet->host.settings, now);
}

void cabinet_close(struct cabinet *cabinet)
{
    /* Said first, as a stop that waits for the disk may end in a kill. */
    if (cabinet->disk.is_stalled && cabinet_coins_waiting(cabinet) > 0)
        log_warning("%s coins are waiting for the disk, and are lost if it does not answer",
                    figure_count(cabinet_coins_waiting(cabinet)).text);
    router_clear(&cabinet->router, cabinet->now);
    store_hold(cabinet->store, false);
    do {
        store_drain(cabinet->store);
        amender_advance(&cabinet->amender, cabinet->store, tell_time(&cabinet->host));
    } while (cabinet->amender.count > 0);
    cabinet->coins.retry_at = cabinet->now;
    save_coins(cabinet, cabinet->now);
    store_drain(cabinet->store);
    if (cabinet_coins_waiting(cabinet) > 0)
        log_error("%s coins could not be saved; make them good with service credits",
                  figure_count(cabinet_coins_waiting(cabinet)).text);
    store_set_rider(cabinet->store, (struct rider){0});
    shelf_close(&cabinet->shelf);
    service_destroy(cabinet->service);
    free(cabinet);
}

bool cabinet_clear_shelf(struct cabinet *cabinet, millis now)
{
    cabinet->is_restocking = true;
    cabinet_advance(cabinet, now);
    /* Wiring the lamps anew puts them out, which would make two pulses of one. */
    if (!store_is_idle(cabinet->store) || cabinet->amender.count > 0 || now < cabinet->pulse_until)
        return false;
    if (service_outlasts_games(cabinet->service))
        cabinet->lifted_menu = router_lift(&cabinet->router);
    router_clear(&cabinet->router, now);
    shelf_close(&cabinet->shelf);
    return true;
}

static void stock_options(struct cabinet *cabinet, size_t games)
{
    struct options *options = &cabinet->options;
    options->offer = preferences_on_offer(cabinet->host.settings);
    options->chosen = options->offer.usual;
    cabinet->access = options->chosen.access;
    cabinet_speak(cabinet, options->chosen.language);
    cabinet->router.context.way_out = games > 1                            ? WAY_OUT_LOBBY
                                      : options->offer.languages.count > 0 ? WAY_OUT_LANGUAGE
                                      : options->offer.has_access          ? WAY_OUT_ACCESS
                                                                           : WAY_OUT_NONE;
}

void cabinet_stock(struct cabinet *cabinet, const struct lineup *lineup, const char *excuse,
                   millis now)
{
    cabinet->is_restocking = false;
    cabinet->now = cabinet->host.visit.used_at = now;
    stock_options(cabinet, lineup->count);
    shelf_open(&cabinet->shelf, lineup, &cabinet->host);
    cabinet_save_nameplate(cabinet);
    cabinet_label_buttons(cabinet);
    cabinet->router.context.has_footer = cabinet->host.settings->cabinet.play == PLAY_COIN;
    TEXT_COPY(cabinet->no_games.cause, excuse);
    cabinet->no_games.advice = tr("No game can be played until the operator mends this.");
    cabinet_show_saved_place(cabinet, now);
    if (cabinet->lifted_menu.screen.type)
        router_lay(&cabinet->router, &cabinet->lifted_menu, now);
    cabinet->lifted_menu = (struct router_level){0};
}

void cabinet_resize(struct cabinet *cabinet, struct size size)
{
    cabinet->size = size;
    cabinet_dress(cabinet, cabinet->now);
    cabinet->is_stale = true;
}

static struct pace until_if_later(struct pace pace, millis moment, millis now)
{
    return moment > now ? pace_until(pace, moment) : pace;
}

static void amend(struct cabinet *cabinet)
{
    while (amender_advance(&cabinet->amender, cabinet->store, tell_time(&cabinet->host)))
        shelf_reopen(&cabinet->shelf, &cabinet->router);
}

static struct pace advance_screens(struct cabinet *cabinet, millis now)
{
    struct pace pace = service_watch(cabinet->service, now);
    const struct button *repeated = buttons_take_repeat(&cabinet->buttons, now);
    if (repeated) {
        cabinet_rest_scan(cabinet, now);
        router_advance(&cabinet->router, now);
        router_press_on(&cabinet->router,
                        cabinet_device_of(cabinet, repeated->device, repeated->signal),
                        repeated->action, now);
    }
    bool was_in_menu = service_is_open(cabinet->service);
    pace = pace_join(pace, router_advance(&cabinet->router, now));
    /* What was left alone for the menu's sake is looked at again as soon as it closes. */
    return was_in_menu && !service_is_open(cabinet->service) ? pace_until(pace, now + 1) : pace;
}

struct pace cabinet_advance(struct cabinet *cabinet, millis now)
{
    cabinet->now = now;
    struct pace pace = pace_until(PACE_STILL, save_coins(cabinet, now));
    disk_watch_advance(&cabinet->disk, cabinet->store, now);
    amend(cabinet);
    cabinet_uncover(cabinet, now);
    pace = pace_join(pace, cabinet_watch_idle(cabinet, now));
    amend(cabinet);
    /* A game has its last tick before it is covered, so that its clock loses nothing. */
    cabinet_dress(cabinet, now);
    struct pace screens = advance_screens(cabinet, now);
    struct screen shown = router_top(&cabinet->router);
    pace = pace_join(pace, cabinet_watch_hours(cabinet, now));
    amend(cabinet);
    cabinet_cover(cabinet, now);
    if (cabinet_dress(cabinet, now) || !screen_equal(shown, router_top(&cabinet->router)))
        screens = pace_until(router_advance(&cabinet->router, now), now + 1);
    pace = pace_join(pace, screens);
    cabinet->is_stale = false;

    struct scene *scene = &cabinet->router.scene;
    if (scene->context.has_footer && !cabinet_is_dark(cabinet) && !store_is_waiting(cabinet->store))
        cabinet_draw_credits(cabinet, scene);
    if (scene->context.headroom > 0)
        cabinet_draw_headroom(cabinet, scene);
    if (cabinet_is_attracting(cabinet))
        scene_shift(scene, attract_drift(&cabinet->attract, scene));

    /* Again, as any of the above may have given the disk work. */
    pace = pace_until(pace, disk_watch_advance(&cabinet->disk, cabinet->store, now));
    pace =
        until_if_later(pace, coins_stuck_at(&cabinet->coins, &cabinet->host.settings->coins), now);
    pace =
        until_if_later(pace, buttons_stuck_at(&cabinet->buttons, &(enum action){ACTION_NONE}), now);
    pace = until_if_later(pace, cabinet->pulse_until, now);
    if (cabinet->options.chosen.access.scans)
        pace = until_if_later(pace, cabinet->scan_rests_until, now);
    return pace_until(pace, buttons_next_repeat(&cabinet->buttons));
}

struct scene *cabinet_scene(struct cabinet *cabinet)
{
    return &cabinet->router.scene;
}

const char *cabinet_disk_trouble(const struct cabinet *cabinet)
{
    return disk_watch_trouble(&cabinet->disk, cabinet->store);
}

int64_t cabinet_coins_waiting(const struct cabinet *cabinet)
{
    return coins_waiting(&cabinet->coins);
}
