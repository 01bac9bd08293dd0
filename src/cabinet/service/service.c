/* The menu as a screen: it keeps the page, the clocks, and what every page needs. */
#include "page.h"

#include <inttypes.h>
#include <json.h>
#include <stdlib.h>

struct service *service_create(struct service_parts parts, millis now)
{
    struct service *service = memory_zeroed(1, sizeof(*service));
    service->parts = parts;
    service->settings = parts.host->settings;
    service->ledger = store_ledger(parts.store);
    service->button.since = service->finger.since = NEVER;
    /* The clock does not outlast a restart, so the wait begins again. */
    service->wrong_pins = ledger_number(service->ledger, "service.wrong_pins", 0);
    service->locked_until = now + pin_delay(service->wrong_pins);
    return service;
}

static void drop_state(struct service *service)
{
    if (service->page && service->page->free_state)
        service->page->free_state(service->state);
    free(service->state);
    service->state = NULL;
}

void service_destroy(struct service *service)
{
    sheet_free(&service->sheet);
    drop_state(service);
    free(service);
}

bool service_is_open(const struct service *service)
{
    return router_top(service->parts.router).type == &service_screen;
}

bool service_faces_operator(const struct service *service)
{
    return service_is_open(service) && service->page != &pin_page;
}

bool service_outlasts_games(const struct service *service)
{
    return service_is_open(service) && service->page->outlasts_games;
}

void service_show(struct service *service, const struct page *page, const char *notice, millis now)
{
    page = page == &home_page && service->step ? first_boot_page(service) : page;
    drop_state(service);
    service->state = memory_zeroed(1, page->state_size + 1);
    service->visited = service->page;
    service->page = page;
    service->title = page->title;
    service->is_awaiting = false;
    service->sheet.leaf = 0;
    service->used_at = now;
    service->deadline = NEVER;
    TEXT_COPY(service->notice, notice ? notice : "");
    if (page->enter)
        page->enter(service, now);
}

void service_open(struct service *service, const struct page *page, millis now)
{
    if (!service_is_open(service))
        router_push(service->parts.router, (struct screen){&service_screen, service}, now);
    service->is_unlocked = page != &pin_page;
    drop_state(service);
    service->page = NULL;
    service->turn_asker = NULL;
    service_show(service, page, NULL, now);
}

void service_greet_if_new(struct service *service, millis now)
{
    if (service_is_open(service) || !first_boot_is_due(service))
        return;
    service->step = 1;
    service_open(service, &home_page, now);
}

void service_ask_for_turn(struct service *service, const struct host *game, millis now)
{
    service_open(service, &pin_page, now);
    service->turn_asker = game;
}

void service_toggle(struct service *service, millis now)
{
    if (service->step)
        return;
    if (service_is_open(service) && service->is_unlocked) {
        router_pop(service->parts.router, now);
        return;
    }
    const struct service_settings *settings = &service->settings->service;
    if (settings->button_asks_pin && (!settings->pin[0] || service_is_open(service)))
        return;
    service->parts.desk->undo(service->parts.desk);
    service_open(service, settings->button_asks_pin ? &pin_page : &home_page, now);
    service->was_opened_by_button = true;
}

bool service_takes_coin(struct service *service, millis now)
{
    return service_is_open(service) && service->page->coin && service->page->coin(service, now);
}

bool service_lights_lamps(const struct service *service, uint32_t *lamps)
{
    if (!service_is_open(service) || !service->page->lamps)
        return false;
    *lamps = service->page->lamps(service);
    return true;
}

void service_give_up(struct service *service, const char *notice, millis now)
{
    service->parts.desk->undo(service->parts.desk);
    service_show(service, service->is_unlocked ? &home_page : &pin_page, notice, now);
}

bool service_draft(struct service *service, struct settings *settings, const char *section,
                   const char *key, const char *value)
{
    struct complaint why;
    bool is_set = settings_set(settings, schema_find(settings->schema, section, key), value, &why);
    if (!is_set)
        TEXT_COPY(service->notice, why.text);
    return is_set;
}

void service_try(struct service *service, const char *section, const char *key, const char *value)
{
    struct settings settings = *service->settings;
    if (service_draft(service, &settings, section, key, value))
        service->parts.desk->try_out(service->parts.desk, &settings);
}

void service_propose(struct service *service, const struct settings *settings)
{
    struct desk *desk = service->parts.desk;
    if (desk->proposal == RECEIPT_PENDING) {
        TEXT_COPY(service->notice, tr("The last change is still being saved."));
        return;
    }
    desk->propose(desk, settings);
    service->is_awaiting = true;
}

static void follow_proposal(struct service *service, millis now)
{
    const struct desk *desk = service->parts.desk;
    if (!service->is_awaiting || desk->proposal == RECEIPT_PENDING)
        return;
    service->is_awaiting = false;
    if (desk->proposal == RECEIPT_SAVED)
        service->page->adopted(service, now);
    else if (*desk->refusal)
        TEXT_FORMAT(service->notice, tr("Nothing was changed. %s"), desk->refusal);
    else
        service_say_unsaved(service);
}

void service_try_number(struct service *service, const char *section, const char *key,
                        int32_t value)
{
    char text[16];
    TEXT_FORMAT(text, "%" PRId32, value);
    service_try(service, section, key, text);
}

void service_keep(struct service *service)
{
    struct change change = {0};
    service->parts.desk->keep(service->parts.desk, &change);
    service_submit(service, &change);
}

void service_submit(struct service *service, struct change *change)
{
    store_submit(service->parts.store, change, &service->receipt);
}

void service_say_unsaved(struct service *service)
{
    const char *fault = store_fault(service->parts.store);
    TEXT_FORMAT(service->notice, tr("That could not be saved. %s"), fault ? tr(fault) : "");
}

bool service_await_amendment(struct service *service, const char *done)
{
    bool is_pending = service->parts.amender->count > 0;
    if (is_pending || service->reset_receipt == RECEIPT_SAVED)
        TEXT_COPY(service->notice, is_pending ? tr("Saving...") : done);
    else
        service_say_unsaved(service);
    return is_pending;
}

int32_t seconds_until(millis moment, millis now)
{
    return moment > now ? (int32_t)((moment - now + 999) / 1000) : 0;
}

static void leave(void *self, millis now)
{
    (void)now;
    struct service *service = self;
    service->parts.desk->undo(service->parts.desk);
    service->is_unlocked = service->was_opened_by_button = service->has_unbound_board = false;
    service->step = 0;
    service->button.since = service->finger.since = NEVER;
}

static void go_back(struct service *service, millis now)
{
    const struct page *page = service->page;
    if (service->step > 1 && page == first_boot_page(service))
        service->step--;
    if (page == &home_page || page == &pin_page)
        router_pop(service->parts.router, now);
    else if (page->parent && !service->step)
        service_show(service, page->parent, NULL, now);
    else
        service_give_up(service, NULL, now);
}

static void activate(void *self, const struct control *control, millis now)
{
    struct service *service = self;
    const struct page *page = service->page;
    service->used_at = now;
    service->notice[0] = '\0';
    if (page->activate && page->activate(service, control, now))
        return;
    if (control->action != ACTION_BACK)
        sheet_turn(&service->sheet, control->value);
    else
        go_back(service, now);
}

static void press(void *self, enum action action, millis now)
{
    (void)action;
    ((struct service *)self)->used_at = now;
}

static bool touch(void *self, const struct scene *scene, enum player_seat seat,
                  enum touch_phase phase, struct point point)
{
    (void)seat;
    struct service *service = self;
    service->used_at = scene->context.now;
    return service->page->touch && service->page->touch(service, phase, point, scene->context.now);
}

static struct pace tick(void *self, millis now)
{
    enum { LOCKED_IDLE_MS = 30000 };
    struct service *service = self;
    if (now >= service->deadline)
        service_give_up(service, tr("Time ran out, so nothing was changed."), service->deadline);
    millis idle = service->is_unlocked ? service->settings->service.idle_minutes * (millis)60000
                                       : LOCKED_IDLE_MS;
    /* A new cabinet's questions wait for ever, unless an import has answered them. */
    if (service->step && first_boot_is_due(service))
        service->used_at = now;
    if (now >= service->used_at + idle ||
        (service->step && service->page == first_boot_page(service) &&
         !first_boot_is_due(service))) {
        router_pop(service->parts.router, now);
        return PACE_STILL;
    }
    if (service->receipt == RECEIPT_FAILED) {
        service_say_unsaved(service);
        service->receipt = RECEIPT_NONE;
    }

    follow_proposal(service, now);

    struct pace pace = service->page->tick ? service->page->tick(service, now) : PACE_STILL;
    if (service->page->list) {
        sheet_begin(&service->sheet, *service->parts.host->screen);
        service->page->list(service, &service->sheet);
        sheet_turn(&service->sheet, 0);
    }
    if (service->deadline != NEVER)
        pace = pace_until(pace, now + (service->deadline - now - 1) % 1000 + 1);
    return pace_until(pace, service->used_at + idle);
}

static void view(const void *self, struct scene *scene)
{
    const struct service *service = self;
    scene->context.has_footer = false;
    scene_page(scene, service->page->name);
    scene->outlook = (uint64_t)service->sheet.leaf;
    if (service->page->has_sides)
        scene_unmirror(scene, scene_bounds(scene));
    if (service->page->list)
        sheet_view(&service->sheet, scene, page_frame(service, scene, NULL));
    else
        service->page->view(service, scene);
}

void service_preload(const struct service *service, struct scene *scene)
{
    struct service at_home = *service;
    at_home.page = &home_page;
    at_home.title = home_page.title;
    at_home.notice[0] = '\0';
    view(&at_home, scene);
}

static void dump(const void *self, struct json_object *game)
{
    const struct service *service = self;
    json_object_object_add(game, "page", json_object_new_string(service->page->name));
    json_object_object_add(game, "notice", json_object_new_string(service->notice));
    if (service->page->list)
        sheet_dump(&service->sheet, game);
    if (service->page->dump)
        service->page->dump(service, game);
}

const struct screen_type service_screen = {.name = "service",
                                           .is_menu = true,
                                           .leave = leave,
                                           .press = press,
                                           .activate = activate,
                                           .touch = touch,
                                           .tick = tick,
                                           .view = view,
                                           .preload = service_preload_onward,
                                           .dump = dump};
