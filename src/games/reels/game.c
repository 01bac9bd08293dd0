/* The Reels view-model: a slot machine whose rules and look come from a machine file. */
#include "stand/game.h"
#include "../slot/books.h"
#include "../slot/finish.h"
#include "../slot/sounds.h"
#include "machine_find.h"
#include "machine_list.h"
#include "odds/odds.h"
#include "settings.h"
#include "stand/books.h"
#include "view/view.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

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

static bool load_for_money(struct game *game, const struct machine *machine,
                           const struct loading *loading)
{
    struct design *design = memory_zeroed(1, sizeof(*design));
    design->machine = *machine;
    if (loading->purpose == LOAD_TO_PLAY)
        design->livery = livery_make(&design->machine);
    game->design = design;
    return true;
}

static bool load(struct game *game, const char *name, const struct loading *loading)
{
    struct machine *machine = machine_find(name, loading);
    if (!machine)
        return false;
    game->soundtrack = machine->soundtrack;
    TEXT_COPY(game->id, machine->id);
    TEXT_COPY(game->file, machine->file);
    bool is_loaded =
        (machine_gives_gifts(machine) ? stand_load : load_for_money)(game, machine, loading);
    free(machine);
    return is_loaded;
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

static void dump(const void *self, struct json_object *game)
{
    const struct reels *reels = self;
    slot_dump(&reels->slot, game);
    reels_dump_grid(reels->machine, &reels->slot.state.outcome.grid, game);
}

static millis demo_move(void *self, millis now)
{
    return slot_demo_move(&((struct reels *)self)->slot, now);
}

static bool is_in_hand(const void *self)
{
    return slot_is_in_hand(&((const struct reels *)self)->slot);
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
    const struct machine *machine = reels->machine;
    const char *tagline = machine_word(&machine->words, machine->look.tagline);
    struct poster poster = {&reels->livery->theme, machine_word(&machine->words, machine->name),
                            .tagline =
                                *tagline ? tagline : tr("Line up the pictures for the jackpot")};
    slot_describe(&reels->slot, poster.status, sizeof(poster.status));
    return poster;
}

static void draw_poster(const void *self, struct scene *scene, struct rect logo, struct rect emblem)
{
    reels_draw_poster(scene, ((const struct reels *)self)->livery, logo, emblem);
}

static int32_t draw_play(const void *self, const struct play *play, struct scene *scene,
                         struct rect rect)
{
    const struct reels *reels = self;
    return reels_draw_past(reels->livery, &reels->rules, play, scene, rect);
}

static void word_play(const struct play *play, struct play_words *words)
{
    if (!stand_word_play(play, words))
        slot_word_play(play, words);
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
    .presets = (const struct preset[]){{PURPOSE_PRIZES, "cabinet", "games", "giveaway"}, {0}},
    .meters = slot_meters,
    .readings = slot_readings,
    .sounds = slot_sounds,
    .unit = UNIT_MONEY,
    .word_play = word_play,
    .columns = stand_columns,
    .forfeit = slot_forfeit,
    .takes_other_names = true,
    .showpiece = "wildwood",
    .list_names = machine_list_for_games,
    .load = load,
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
