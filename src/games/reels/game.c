/* The Reels view-model: a slot machine whose rules and look come from a machine file. */
#include "../slot/books.h"
#include "../slot/finish.h"
#include "../slot/sounds.h"
#include "machine_find.h"
#include "settings.h"
#include "view.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <json.h>
#include <stdlib.h>

/* Rarer than this, drawing until the windows agree would hold up the picture. */
static const double rarest_cheat = 1.0 / 20000;

/* Shared by a machine's instances, so that its demo uses the same sprites. */
struct design {
    struct machine machine;
    struct livery livery;
};

struct reels {
    const struct machine *machine;
    const struct livery *livery;
    struct slot_rules rules;
    struct slot slot;
};

static bool ends_cheat(const void *machine, const struct slot_line *line)
{
    return machine_is_of_a_kind(machine, line);
}

static bool load(struct game *game, const char *name, const struct loading *loading)
{
    struct machine *machine = machine_find(name, loading);
    if (!machine)
        return false;
    struct design *design = memory_zeroed(1, sizeof(*design));
    design->machine = *machine;
    design->livery = livery_make(&design->machine);
    game->design = design;
    game->soundtrack = machine->soundtrack;
    TEXT_COPY(game->id, machine->id);
    TEXT_COPY(game->file, machine->file);
    free(machine);
    return true;
}

static void *open_game(struct host *host)
{
    const struct design *design = host->game->design;
    const struct machine *machine = &design->machine;

    struct reels *reels = memory_zeroed(1, sizeof(*reels));
    reels->machine = machine;
    reels->livery = &design->livery;
    reels->rules = machine_rules(machine);
    const struct reels_settings *settings = settings_of(host->settings, &reels_section);
    bool wanted = settings->cheat == CHEAT_ON ||
                  (settings->cheat == CHEAT_AUTO && host->settings->cabinet.play == PLAY_FREE);
    if (wanted && machine_chance_of_a_kind(machine) >= rarest_cheat)
        reels->rules.ends_cheat = ends_cheat;
    reels->rules.opens_empty = host_takes_coins(host);
    slot_open(&reels->slot, &reels->rules, host);
    return reels;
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
                                      .livery = reels->livery,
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

static void odds(const struct game *game, const struct settings *settings, struct odds_sheet *sheet,
                 struct problems *problems)
{
    (void)settings;
    const struct machine *machine = &((const struct design *)game->design)->machine;
    machine_odds(machine, sheet);
    for (size_t i = 0; i < machine->win_count; i++)
        if (sheet->wins[i].ways == 0)
            problems_warning(problems, machine->file, machine->wins[i].line,
                             "%s can never pay: the reels cannot show it, or another win that pays "
                             "as much or more always takes its place; change its match or pays, or "
                             "the weights",
                             machine->wins[i].name);
}

static struct poster poster(const void *self)
{
    const struct reels *reels = self;
    const char *tagline = reels->machine->look.tagline;
    struct poster poster = {&reels->livery->theme, reels->machine->name,
                            *tagline ? tagline : tr("Line up the pictures for the jackpot"), ""};
    slot_describe(&reels->slot, poster.status, sizeof(poster.status));
    return poster;
}

static void draw_poster(const void *self, struct scene *scene, struct rect logo, struct rect emblem)
{
    const struct reels *reels = self;
    const struct machine *machine = reels->machine;
    if (machine->look.has_stars)
        reels_draw_stars(scene, emblem, 7);
    reels_draw_logo(scene, reels->livery, logo);

    /* The winner in front, between the first two ordinary symbols. */
    struct rect area = layout_fit(emblem, 1.5);
    int32_t small = scaled(area.w, 0.42), large = scaled(area.w, 0.56), placed = 0;
    ui_halo(scene, area, color_fade(machine->look.accent, 0.4));
    for (uint16_t symbol = 0; symbol < machine->symbol_count && placed < 2; symbol++)
        if (machine->symbols[symbol].role == ROLE_PLAIN)
            reels_draw_symbol(scene, reels->livery,
                              (struct rect){area.x + placed++ * (area.w - small),
                                            area.y + area.h - small, small, small},
                              symbol);
    area.h = large;
    reels_draw_symbol(scene, reels->livery, rect_centered(area, large, large),
                      reels->rules.start_line.symbols[0]);
}

const struct game_type reels_game = {
    .screen = {.name = "reels",
               .enter = enter,
               .activate = activate,
               .tick = tick,
               .view = view,
               .dump = dump,
               .preload = preload},
    .settings = &reels_section,
    .meters = slot_meters,
    .readings = slot_readings,
    .sounds = slot_sounds,
    .unit = UNIT_MONEY,
    .word_play = slot_word_play,
    .forfeit = slot_forfeit,
    .takes_other_names = true,
    .load = load,
    .odds = odds,
    .open = open_game,
    .close = free,
    .demo_move = demo_move,
    .abandon = abandon,
    .poster = poster,
    .draw_poster = draw_poster,
};
