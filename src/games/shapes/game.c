/* The Shapes view-model: a slot machine, and a page of rules. */
#include "../slot/books.h"
#include "../slot/finish.h"
#include "../slot/sounds.h"
#include "view.h"

#include <kioskade/base/memory.h>

#include <json.h>
#include <stdlib.h>

struct shapes {
    struct shapes_settings settings;
    struct slot_rules rules;
    struct slot slot;
    bool shows_rules;
};

static void *open_game(struct host *host)
{
    struct shapes *shapes = memory_zeroed(1, sizeof(*shapes));
    shapes->settings =
        *(const struct shapes_settings *)settings_of(host->settings, &shapes_section);
    shapes->rules = shapes_rules(&shapes->settings);
    shapes->rules.opens_empty = host_takes_coins(host);
    slot_open(&shapes->slot, &shapes->rules, host);
    return shapes;
}

static void enter(void *self, millis now)
{
    (void)now;
    struct shapes *shapes = self;
    shapes->shows_rules = false;
    slot_enter(&shapes->slot);
}

static void activate(void *self, const struct control *control, millis now)
{
    struct shapes *shapes = self;
    if (shapes->shows_rules || control->action == ACTION_RULES)
        shapes->shows_rules = !shapes->shows_rules;
    else
        slot_activate(&shapes->slot, control, now);
}

static struct pace tick(void *self, millis now)
{
    return slot_tick(&((struct shapes *)self)->slot, now);
}

static struct shapes_snapshot snapshot(const struct shapes *shapes, millis now)
{
    return (struct shapes_snapshot){slot_snapshot(&shapes->slot, now), &shapes->settings,
                                    shapes->shows_rules};
}

static void view(const void *self, struct scene *scene)
{
    struct shapes_snapshot now = snapshot(self, scene->context.now);
    shapes_view(&now, scene);
}

static void preload(const void *self, struct scene *scene)
{
    struct shapes_snapshot now = snapshot(self, scene->context.now);
    struct shapes_snapshot ahead = now;
    if (slot_snapshot_ahead(&((const struct shapes *)self)->slot, &ahead.slot))
        shapes_view(&ahead, scene);
    shapes_view_preload(&now, scene);
}

static void dump(const void *self, struct json_object *game)
{
    const struct slot *slot = &((const struct shapes *)self)->slot;
    slot_dump(slot, game);
    struct json_object *cards = json_object_new_array();
    for (size_t i = 0; i < HAND_SIZE; i++) {
        struct json_object *card = json_object_new_object();
        for (enum attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++)
            json_object_object_add(card, attribute_name(attribute),
                                   json_object_new_string(card_value_name(
                                       slot->state.outcome.grid.rows[0].symbols[i], attribute)));
        json_object_array_add(cards, card);
    }
    json_object_object_add(game, "reels", cards);
}

static millis demo_move(void *self, millis now)
{
    return slot_demo_move(&((struct shapes *)self)->slot, now);
}

static bool is_in_hand(const void *self)
{
    return slot_is_in_hand(&((const struct shapes *)self)->slot);
}

static void abandon(const void *self, struct change *change)
{
    slot_abandon(&((const struct shapes *)self)->slot, change);
}

static bool odds(const struct game *game, const struct odds_question *question,
                 struct odds_sheet *sheet, struct problems *problems)
{
    (void)game;
    shapes_odds(settings_of(question->settings, &shapes_section), sheet);
    if (question->bet && question->bet != sheet->bet) {
        problems_error(problems, NULL, 0, "Shapes has only the bet %s; leave --bet out",
                       figure_money(sheet->bet).text);
        return false;
    }
    if (!question->on_return)
        return true;
    question->on_return(sheet);
    struct odds_payout payouts[ATTRIBUTE_COUNT + 1];
    for (size_t i = 0; i < sheet->count; i++)
        payouts[i] = (struct odds_payout){sheet->wins[i].pays, 0, sheet->wins[i].probability};
    odds_add_spread(sheet, payouts, sheet->count);
    return true;
}

static struct poster poster(const void *self)
{
    struct poster poster = {&shapes_theme, "Shapes",
                            .tagline = tr("All the same or all different wins")};
    slot_describe(&((const struct shapes *)self)->slot, poster.status, sizeof(poster.status));
    return poster;
}

static void draw_poster(const void *self, struct scene *scene, struct rect logo, struct rect emblem)
{
    (void)self;
    shapes_draw_logo(scene, logo);
    shapes_draw_fan(scene, emblem);
}

static void draw_past_card(const void *context, struct scene *scene, struct rect square,
                           uint16_t card)
{
    (void)context;
    shapes_draw_small_card(scene, square, card);
}

static int32_t draw_play(const void *self, const struct play *play, struct scene *scene,
                         struct rect rect)
{
    return slot_view_past(&((const struct shapes *)self)->rules, play, scene, rect,
                          (struct past_cells){draw_past_card, NULL});
}

const struct game_type shapes_game = {
    .screen = {.name = "shapes",
               .enter = enter,
               .activate = activate,
               .tick = tick,
               .view = view,
               .dump = dump,
               .preload = preload},
    .title = "Shapes",
    .settings = &shapes_section,
    .dials = shapes_dials,
    .presets = shapes_presets,
    .meters = slot_meters,
    .readings = slot_readings,
    .sounds = slot_sounds,
    .unit = UNIT_MONEY,
    .word_play = slot_word_play,
    .forfeit = slot_forfeit,
    .odds = odds,
    .open = open_game,
    .close = free,
    .is_in_hand = is_in_hand,
    .demo_move = demo_move,
    .abandon = abandon,
    .poster = poster,
    .draw_poster = draw_poster,
    .draw_play = draw_play,
};
