#include "attract.h"

#include <json.h>

enum { DEMO_MS = 24000, SCORES_MS = 8000, ROUND_MS = DEMO_MS + SCORES_MS };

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

static const struct shelved_game *game_in_act(const struct attract *attract, int64_t act)
{
    return &attract->shelf->games[(size_t)(act / 2) % attract->shelf->count];
}

const struct shelved_game *attract_game(const struct attract *attract)
{
    return game_in_act(attract, attract->act);
}

static void enter(void *self, millis now)
{
    struct attract *attract = self;
    attract->real = *attract->host;
    attract->random = random_seeded((uint64_t)now);
    attract->began_at = now;
    attract->act = -1;
    attract->host->ledger = &attract->ledger;
    attract->host->random = &attract->random;
    attract->host->submit = submit_to_nowhere;
    attract->host->leave = stay;
    attract->host->is_demo = true;
}

static void leave(void *self, millis now)
{
    struct attract *attract = self;
    *attract->host = attract->real;
    ledger_clear(&attract->ledger);
    attract->is_dark = false;
    /* Each game drops its demo and takes up what is really saved. */
    for (size_t i = 0; i < attract->shelf->count; i++)
        attract->shelf->games[i].type->screen.enter(attract->shelf->games[i].self, now);
}

static void begin_act(struct attract *attract, int64_t act, millis now)
{
    attract->act = act;
    const struct shelved_game *game = attract_game(attract);
    ledger_clear(&attract->ledger);
    /* During a score table this is the next demo's game, so that its preload starts afresh. */
    const struct shelved_game *next = game_in_act(attract, act + act % 2);
    next->type->screen.enter(next->self, now);
    attract->move_at = now;
    attract->scores = scores_load(attract->real.ledger, game->type->poster(game->self).id);
}

static struct pace tick(void *self, millis now)
{
    struct attract *attract = self;
    int32_t dark_after = attract->host->settings->attract.screen_off_after;
    millis dark_at = dark_after ? attract->began_at + (millis)dark_after * 1000 : NEVER;
    attract->is_dark = now >= dark_at;
    if (attract->is_dark)
        return PACE_STILL;

    millis elapsed = now - attract->began_at, into_round = elapsed % ROUND_MS;
    bool is_demo = into_round < DEMO_MS;
    int64_t act = elapsed / ROUND_MS * 2 + !is_demo;
    if (act != attract->act)
        begin_act(attract, act, now);
    struct pace pace = {false, now - into_round + (is_demo ? DEMO_MS : ROUND_MS)};
    if (is_demo) {
        const struct shelved_game *game = attract_game(attract);
        if (now >= attract->move_at) {
            game->type->screen.tick(game->self, now);
            attract->move_at = now + game->type->demo_move(game->self, now);
        }
        pace =
            pace_join(pace_until(pace, attract->move_at), game->type->screen.tick(game->self, now));
    }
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
    const struct shelved_game *game = attract_game(&next);
    if (game->type->screen.preload)
        game->type->screen.preload(game->self, scene);
}

static void dump(const void *self, struct json_object *game)
{
    const struct attract *attract = self;
    json_object_object_add(game, "showing",
                           json_object_new_string(attract->is_dark   ? "nothing"
                                                  : attract->act % 2 ? "scores"
                                                                     : "demo"));
    if (!attract->is_dark)
        json_object_object_add(game, "of",
                               json_object_new_string(attract_game(attract)->type->screen.name));
}

const struct screen_type attract_screen = {.name = "attract",
                                           .enter = enter,
                                           .leave = leave,
                                           .tick = tick,
                                           .view = view,
                                           .dump = dump,
                                           .preload = preload};
