/* The Reels view-model: a slot machine whose rules and look come from a machine file. */
#include "../slot/books.h"
#include "../slot/finish.h"
#include "../slot/sounds.h"
#include "machine_find.h"
#include "odds/odds.h"
#include "settings.h"
#include "view/view.h"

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
    int32_t page; /* of the pay table; -1 while it is shut */
};

static bool ends_cheat(const void *machine, const struct slot_grid *grid)
{
    return machine_is_of_a_kind(machine, grid);
}

static bool load(struct game *game, const char *name, const struct loading *loading)
{
    struct machine *machine = machine_find(name, loading);
    if (!machine)
        return false;
    struct design *design = memory_zeroed(1, sizeof(*design));
    design->machine = *machine;
    if (loading->purpose == LOAD_TO_PLAY)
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
    reels->page = -1;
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
    struct reels *reels = self;
    reels->page = -1;
    slot_enter(&reels->slot);
}

static void activate(void *self, const struct control *control, millis now)
{
    struct reels *reels = self;
    if (reels->page >= 0)
        reels->page = control->action == ACTION_BACK ? -1 : control->value;
    else if (control->action == ACTION_RULES)
        reels->page = 0;
    else
        slot_activate(&reels->slot, control, now);
}

static struct pace tick(void *self, millis now)
{
    return slot_tick(&((struct reels *)self)->slot, now);
}

static struct reels_snapshot snapshot(const struct reels *reels, millis now)
{
    struct reels_snapshot snapshot = {.slot = slot_snapshot(&reels->slot, now),
                                      .livery = reels->livery,
                                      .offers_cheat = reels->rules.ends_cheat != NULL,
                                      .page = reels->page};
    snapshot.theme = snapshot.slot.is_in_round ? &reels->livery->free_theme : &reels->livery->theme;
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
    struct reels_snapshot ahead = now;
    if (slot_snapshot_ahead(&((const struct reels *)self)->slot, &ahead.slot))
        reels_view(&ahead, scene);
    reels_view_preload(&now, scene);
}

static struct json_object *dump_row(const struct machine *machine, const struct slot_line *row)
{
    struct json_object *names = json_object_new_array();
    for (size_t i = 0; i < machine->reels; i++)
        json_object_array_add(names,
                              json_object_new_string(machine->symbols[row->symbols[i]].name));
    return names;
}

static void dump(const void *self, struct json_object *game)
{
    const struct reels *reels = self;
    const struct machine *machine = reels->machine;
    const struct slot_line *rows = reels->slot.state.outcome.grid.rows;
    slot_dump(&reels->slot, game);
    json_object_object_add(game, "reels", dump_row(machine, &rows[(machine->rows - 1) / 2]));
    struct json_object *grid = json_object_new_array();
    for (size_t row = 0; row < machine->rows; row++)
        json_object_array_add(grid, dump_row(machine, &rows[row]));
    json_object_object_add(game, "grid", grid);
}

static millis demo_move(void *self, millis now)
{
    return slot_demo_move(&((struct reels *)self)->slot, now);
}

static void abandon(const void *self, struct change *change)
{
    slot_abandon(&((const struct reels *)self)->slot, change);
}

static bool odds(const struct game *game, const struct odds_question *question,
                 struct odds_sheet *sheet, struct problems *problems)
{
    return machine_answer(&((const struct design *)game->design)->machine, question, sheet,
                          problems);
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
    reels_draw_logo(scene, reels->livery, &reels->livery->theme, logo);

    /* The lead symbol in front, between the first two ordinary symbols. */
    struct rect area = layout_fit(emblem, 1.5);
    int32_t small = scaled(area.w, 0.42), large = scaled(area.w, 0.56), placed = 0;
    ui_halo(scene, area, color_fade(machine->look.accent, 0.4));
    for (uint16_t symbol = 0; symbol < machine->symbol_count && placed < 2; symbol++)
        if (machine->symbols[symbol].role == ROLE_PLAIN &&
            (symbol != machine_lead_symbol(machine) || machine->symbol_count < 3))
            reels_draw_symbol(scene, reels->livery,
                              (struct rect){area.x + placed++ * (area.w - small),
                                            area.y + area.h - small, small, small},
                              symbol);
    area.h = large;
    reels_draw_symbol(scene, reels->livery, rect_centered(area, large, large),
                      machine_lead_symbol(machine));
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
    .showpiece = "wildwood",
    .load = load,
    .odds = odds,
    .open = open_game,
    .close = free,
    .demo_move = demo_move,
    .abandon = abandon,
    .poster = poster,
    .draw_poster = draw_poster,
};
