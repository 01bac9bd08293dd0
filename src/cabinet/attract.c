#include "attract.h"

#include <json.h>

enum { DEMO_MS = 24000, SCORES_MS = 8000 };

static void submit_to_nowhere(struct host *host, struct change *change, enum receipt *receipt)
{
    /* The demo's ledger is the attract screen's own, so it may be written. */
    bool applied = change_apply(change, (struct ledger *)host->ledger);
    if (receipt)
        *receipt = applied ? RECEIPT_SAVED : RECEIPT_FAILED;
    change_clear(change);
}

static void stay(struct host *host, millis now)
{
    (void)host;
    (void)now;
}

static size_t slide_count(const struct attract *attract)
{
    return attract->shelf->brand->slide_count + brand_has_name(attract->shelf->brand);
}

const struct picture *attract_slide(const struct attract *attract)
{
    const struct brand *brand = attract->shelf->brand;
    size_t turn = attract->slide % slide_count(attract);
    return brand_has_name(brand) && turn-- == 0 ? NULL : brand->slides[turn];
}

static const struct instance *game_in_turn(const struct attract *attract, size_t turn)
{
    return &attract->shelf->games[turn % attract->shelf->count];
}

const struct instance *attract_game(const struct attract *attract)
{
    return game_in_turn(attract, attract->game);
}

static void end_demo(struct attract *attract, millis now)
{
    if (attract->demo.self)
        screen_leave(instance_screen(&attract->demo), now);
    instance_close(&attract->demo);
    ledger_clear(&attract->ledger);
}

/* It keeps the real `promised_text`, and so shows the true score to beat, and the true stock. */
static void open_demo(struct attract *attract, size_t turn, millis now)
{
    struct host host = *attract->real;
    host.ledger = &attract->ledger;
    host.random = &attract->random;
    host.is_demo = true;
    host.submit = submit_to_nowhere;
    host.leave = stay;
    end_demo(attract, now);
    instance_open(&attract->demo, game_in_turn(attract, turn)->host.game, &host);
    screen_enter(instance_screen(&attract->demo), now);
}

static void enter(void *self, millis now)
{
    struct attract *attract = self;
    attract->random = random_seeded((uint64_t)now);
    attract->began_at = attract->act_ends_at = now;
    attract->act = -1;
}

static void leave(void *self, millis now)
{
    struct attract *attract = self;
    end_demo(attract, now);
    attract->is_dark = false;
    attract->game += attract->act >= 0;
    attract->slide += attract->act >= 0 && attract->showing == SHOWING_SLIDE;
}

static void step(struct attract *attract)
{
    if (attract->act++ < 0) {
        attract->showing = SHOWING_DEMO;
    } else if (attract->showing == SHOWING_DEMO && attract->scores.count > 0) {
        attract->showing = SHOWING_SCORES;
    } else if (attract->showing != SHOWING_SLIDE && slide_count(attract) > 0) {
        attract->showing = SHOWING_SLIDE;
    } else {
        attract->slide += attract->showing == SHOWING_SLIDE;
        attract->game++;
        attract->showing = SHOWING_DEMO;
    }
}

static void begin_act(struct attract *attract, millis now)
{
    const millis lengths[] = {DEMO_MS, SCORES_MS,
                              (millis)attract->real->settings->attract.slide_seconds * 1000};
    step(attract);
    attract->move_at = now;
    attract->act_ends_at = now + lengths[attract->showing];
    attract->scores = scores_to_show(&attract_game(attract)->host);
    open_demo(attract, attract->game + (attract->showing != SHOWING_DEMO), now);
}

static struct pace play_demo(struct attract *attract, millis now)
{
    const struct game_type *type = instance_type(&attract->demo);
    struct screen screen = instance_screen(&attract->demo);
    if (now >= attract->move_at) {
        screen_tick(screen, now);
        attract->move_at = type->demo_move ? now + type->demo_move(screen.self, now) : NEVER;
    }
    return pace_until(screen_tick(screen, now), attract->move_at);
}

static struct pace tick(void *self, millis now)
{
    struct attract *attract = self;
    int32_t dark_after = attract->real->settings->attract.screen_off_after;
    millis dark_at = dark_after ? attract->began_at + (millis)dark_after * 1000 : NEVER;
    attract->is_dark = now >= dark_at;
    if (attract->is_dark)
        return PACE_STILL;

    if (now >= attract->act_ends_at)
        begin_act(attract, now);
    struct pace pace = {false, attract->act_ends_at};
    if (attract->showing == SHOWING_DEMO)
        pace = pace_join(pace, play_demo(attract, now));
    return pace_until(pace, dark_at);
}

static void view(const void *self, struct scene *scene)
{
    attract_view(self, scene);
}

static void stay_silent(struct host *host, const struct sound *which)
{
    (void)host;
    (void)which;
}

/* It rehearses the next act on a copy, with a demo of its own. */
static void preload(const void *self, struct scene *scene)
{
    const struct attract *attract = self;
    if (!attract->demo.self)
        return;
    attract_preload_demo(&attract->demo, scene);
    struct host silent = *attract->real;
    silent.sound = stay_silent;
    struct attract next = *attract;
    next.real = &silent;
    next.demo = (struct instance){0};
    next.ledger = (struct ledger){0};
    begin_act(&next, scene->context.now);
    if (next.showing == SHOWING_DEMO)
        play_demo(&next, scene->context.now);
    attract_view(&next, scene);
    attract_preload_demo(&next.demo, scene);
    end_demo(&next, scene->context.now);
}

static void dump(const void *self, struct json_object *game)
{
    static const char *const names[] = {"demo", "scores", "slide"};
    const struct attract *attract = self;
    json_object_object_add(
        game, "showing",
        json_object_new_string(attract->is_dark ? "nothing" : names[attract->showing]));
    if (attract->is_dark)
        return;
    json_object_object_add(game, "of",
                           json_object_new_string(attract_game(attract)->host.game->name));
}

const struct screen_type attract_screen = {.name = "attract",
                                           .enter = enter,
                                           .leave = leave,
                                           .tick = tick,
                                           .view = view,
                                           .dump = dump,
                                           .preload = preload};
