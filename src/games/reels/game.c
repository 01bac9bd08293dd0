/* The Reels view-model: a slot machine whose rules and look come from a machine file. */
#include "../slot/finish.h"
#include "view.h"

#include <kioskade/base/memory.h>
#include <kioskade/games/games.h>
#include <kioskade/kit/odds.h>
#include <kioskade/ui/layout.h>

#include <json.h>
#include <stdlib.h>
#include <string.h>

/* Rarer than this, drawing until the windows agree would hold up the picture. */
static const double rarest_cheat = 1.0 / 20000;

struct reels {
    struct machine *machine;
    struct livery livery;
    struct slot_rules rules;
    struct slot slot;
};

static bool ends_cheat(const void *machine, const struct slot_line *line)
{
    return machine_is_of_a_kind(machine, line);
}

static void *open_game(struct host *host, struct problems *problems)
{
    const struct settings *settings = host->settings;
    struct machine *machine = machine_open(settings, problems);
    if (!machine)
        return NULL;
    struct reels *reels = memory_zeroed(1, sizeof(*reels));
    reels->machine = machine;
    reels->livery = livery_make(machine);
    reels->rules = machine_rules(machine);
    bool wanted = settings->reels.cheat == CHEAT_ON ||
                  (settings->reels.cheat == CHEAT_AUTO && settings->cabinet.play == PLAY_FREE);
    if (wanted && machine_chance_of_a_kind(machine) >= rarest_cheat)
        reels->rules.ends_cheat = ends_cheat;
    reels->rules.opens_empty = host_takes_coins(host);
    slot_open(&reels->slot, &reels->rules, host);
    return reels;
}

/* Reels is the only game that reads files of its own. */
bool games_check(const struct settings *settings, struct problems *problems)
{
    if (!strstr(settings->cabinet.games, reels_game.screen.name))
        return true;
    struct machine *machine = machine_open(settings, problems);
    bool is_good = machine != NULL;
    free(machine);
    return is_good;
}

static void close_game(void *self)
{
    free(((struct reels *)self)->machine);
    free(self);
}

static void enter(void *self, millis now)
{
    (void)now;
    slot_enter(&((struct reels *)self)->slot);
}

static void activate(void *self, const struct control *control, millis now)
{
    slot_activate(&((struct reels *)self)->slot, control, now);
}

static struct pace tick(void *self, millis now)
{
    return slot_tick(&((struct reels *)self)->slot, now);
}

static struct reels_snapshot snapshot(const struct reels *reels, millis now)
{
    struct reels_snapshot snapshot = {.slot = slot_snapshot(&reels->slot, now),
                                      .livery = &reels->livery,
                                      .offers_cheat = reels->rules.ends_cheat != NULL};
    if (snapshot.slot.has_result && reels->slot.state.win > 0)
        snapshot.win =
            machine_best_win(reels->machine, &snapshot.slot.line, &snapshot.winning_windows);
    return snapshot;
}

static void view(const void *self, struct scene *scene)
{
    struct reels_snapshot now = snapshot(self, scene->context.now);
    reels_view(&now, scene);
}

static void preload(const void *self, struct scene *scene)
{
    struct reels_snapshot now = snapshot(self, scene->context.now);
    reels_view_preload(&now, scene);
}

static void dump(const void *self, struct json_object *game)
{
    const struct reels *reels = self;
    slot_dump(&reels->slot, game);
    struct json_object *names = json_object_new_array();
    for (size_t i = 0; i < reels->machine->reels; i++)
        json_object_array_add(names,
                              json_object_new_string(
                                  reels->machine->symbols[reels->slot.state.line.symbols[i]].name));
    json_object_object_add(game, "reels", names);
}

static millis demo_move(void *self, millis now)
{
    return slot_demo_move(&((struct reels *)self)->slot, now);
}

static void abandon(const void *self, struct change *change)
{
    slot_abandon(&((const struct reels *)self)->slot, change);
}

static double expected_return(const void *self)
{
    struct odds_sheet sheet;
    machine_odds(((const struct reels *)self)->machine, &sheet);
    return odds_return(&sheet);
}

static struct poster poster(const void *self)
{
    const struct reels *reels = self;
    struct poster poster = {&reels->livery.theme, reels->machine->id, reels->machine->name,
                            "Line up the pictures for the jackpot", ""};
    slot_describe(&reels->slot, poster.status, sizeof(poster.status));
    return poster;
}

static void draw_poster(const void *self, struct scene *scene, struct rect logo, struct rect emblem)
{
    const struct reels *reels = self;
    const struct machine *machine = reels->machine;
    if (machine->look.has_stars)
        reels_draw_stars(scene, rect_union(logo, emblem), 7);
    ui_logo(scene, logo, &reels->livery.theme, reels->livery.title);

    /* The winner in front, between the first two ordinary symbols. */
    struct rect area = layout_fit(emblem, 1.5);
    int32_t small = scaled(area.w, 0.42), large = scaled(area.w, 0.56), placed = 0;
    ui_halo(scene, area, color_fade(machine->look.accent, 0.4));
    for (uint16_t symbol = 0; symbol < machine->symbol_count && placed < 2; symbol++)
        if (machine->symbols[symbol].role == ROLE_PLAIN)
            reels_draw_symbol(scene, &reels->livery,
                              (struct rect){area.x + placed++ * (area.w - small),
                                            area.y + area.h - small, small, small},
                              symbol, machine->look.text);
    area.h = large;
    reels_draw_symbol(scene, &reels->livery, rect_centered(area, large, large),
                      reels->rules.start_line.symbols[0], machine->look.text);
}

const struct game_type reels_game = {
    .screen = {.name = "reels",
               .enter = enter,
               .activate = activate,
               .tick = tick,
               .view = view,
               .dump = dump,
               .preload = preload},
    .open = open_game,
    .close = close_game,
    .demo_move = demo_move,
    .abandon = abandon,
    .expected_return = expected_return,
    .poster = poster,
    .draw_poster = draw_poster,
};
