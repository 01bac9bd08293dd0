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

static const char *saved_text(const struct host *host, const char *key)
{
    return ledger_text(host->ledger, key);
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

static int64_t acts_a_round(const struct attract *attract)
{
    return SHOWING_SLIDE + (slide_count(attract) > 0);
}

/* How many acts of that kind came before the current one. */
static size_t earlier(const struct attract *attract, enum showing kind)
{
    return (size_t)((attract->act + acts_a_round(attract) - 1 - kind) / acts_a_round(attract));
}

static const struct instance *game_in_round(const struct attract *attract, size_t round)
{
    return &attract->shelf->games[(attract->first_game + round) % attract->shelf->count];
}

enum showing attract_showing(const struct attract *attract)
{
    return (enum showing)(attract->act % acts_a_round(attract));
}

const struct picture *attract_slide(const struct attract *attract)
{
    const struct brand *brand = attract->shelf->brand;
    size_t count = slide_count(attract);
    if (count == 0)
        return NULL;
    size_t turn = (attract->first_slide + earlier(attract, SHOWING_SLIDE)) % count;
    return brand_has_name(brand) && turn-- == 0 ? NULL : brand->slides[turn];
}

const struct instance *attract_game(const struct attract *attract)
{
    return game_in_round(attract, (size_t)(attract->act / acts_a_round(attract)));
}

static void enter(void *self, millis now)
{
    struct attract *attract = self;
    attract->random = random_seeded((uint64_t)now);
    attract->began_at = now;
    attract->act = -1;
}

static void end_demo(struct attract *attract, millis now)
{
    if (attract->demo.self)
        screen_leave(instance_screen(&attract->demo), now);
    instance_close(&attract->demo);
    ledger_clear(&attract->ledger);
}

static void leave(void *self, millis now)
{
    struct attract *attract = self;
    end_demo(attract, now);
    attract->is_dark = false;
    attract->first_game += earlier(attract, SHOWING_DEMO);
    attract->first_slide += (size_t)((attract->act + 1) / acts_a_round(attract));
}

static void begin_act(struct attract *attract, int64_t act, millis now)
{
    attract->act = act;
    attract->move_at = now;
    attract->scores = scores_load(&attract_game(attract)->host);

    struct host host = *attract->real;
    host.ledger = &attract->ledger;
    host.random = &attract->random;
    host.is_demo = true;
    host.submit = submit_to_nowhere;
    host.promised_text = saved_text;
    host.leave = stay;
    end_demo(attract, now);
    instance_open(&attract->demo, game_in_round(attract, earlier(attract, SHOWING_DEMO))->host.game,
                  &host);
    screen_enter(instance_screen(&attract->demo), now);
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

    const millis ends[] = {DEMO_MS, DEMO_MS + SCORES_MS,
                           DEMO_MS + SCORES_MS +
                               (millis)attract->real->settings->attract.slide_seconds * 1000};
    millis round = ends[acts_a_round(attract) - 1];
    millis elapsed = now - attract->began_at, into_round = elapsed % round;
    enum showing showing =
        (into_round >= ends[SHOWING_DEMO]) + (into_round >= ends[SHOWING_SCORES]);
    int64_t act = elapsed / round * acts_a_round(attract) + showing;
    if (act != attract->act)
        begin_act(attract, act, now);
    struct pace pace = {false, now - into_round + ends[showing]};
    if (showing == SHOWING_DEMO)
        pace = pace_join(pace, play_demo(attract, now));
    return pace_until(pace, dark_at);
}

static void view(const void *self, struct scene *scene)
{
    attract_view(self, scene);
}

static void preload(const void *self, struct scene *scene)
{
    struct attract next = *(const struct attract *)self;
    next.act++;
    attract_view(&next, scene);
    screen_preload(instance_screen(&next.demo), scene);
}

static void dump(const void *self, struct json_object *game)
{
    static const char *const names[] = {"demo", "scores", "slide"};
    const struct attract *attract = self;
    json_object_object_add(
        game, "showing",
        json_object_new_string(attract->is_dark ? "nothing" : names[attract_showing(attract)]));
    if (!attract->is_dark)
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
