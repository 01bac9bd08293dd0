#include "game.h"
#include "books.h"
#include "stand.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/kit/brand.h>
#include <kioskade/kit/record.h>

#include <stdlib.h>

static void *open_game(struct host *host)
{
    struct stand *stand = memory_zeroed(1, sizeof(*stand));
    stand_open(stand, host);
    return stand;
}

static void enter(void *self, millis now)
{
    (void)now;
    ((struct stand *)self)->slot.was_unsaved = false;
}

static void activate(void *self, const struct control *control, millis now)
{
    stand_activate(self, control, now);
}

static struct pace tick(void *self, millis now)
{
    return stand_tick(self, now);
}

static bool is_busy(const void *self)
{
    const struct stand *stand = self;
    return stand->slot.is_spinning || stand->claim.serial;
}

static void view(const void *self, struct scene *scene)
{
    stand_view(self, scene);
}

static void preload(const void *self, struct scene *scene)
{
    stand_preload(self, scene);
}

static void dump(const void *self, struct json_object *game)
{
    const struct stand *stand = self;
    bool has_won = stand->turn == TURN_SEEN && stand->claim.serial;
    json_object_object_add(game, "spinning", json_object_new_boolean(stand->slot.is_spinning));
    reels_dump_grid(&stand->design->machine, &stand->slot.state.outcome.grid, game);
    json_object_object_add(game, "prize",
                           has_won ? json_object_new_string(stand->claim.name) : NULL);
    json_object_object_add(game, "claim",
                           has_won ? json_object_new_string(stand->claim.code) : NULL);
    size_t wins[GIFTS_LIMIT];
    json_object *names = record_rows(game, "prizes");
    for (size_t i = 0, count = stand_list_wins(stand->design, &stand->stock, wins); i < count; i++)
        json_object_array_add(
            names, json_object_new_string(
                       stand->stock.items[stand->design->machine.wins[wins[i]].gift].gift.name));
}

static bool odds(const struct game *game, const struct odds_question *question,
                 struct odds_sheet *sheet, struct problems *problems)
{
    const struct stand_design *design = game->design;
    if (question->bet) {
        problems_error(problems, game->file, 0, "a prize machine has no bets; leave out --bet");
        return false;
    }
    const struct ledger untouched = {0};
    struct stock stock;
    stock_load(&stock,
               &(struct stockroom){game->id, game->gifts, question->time,
                                   .ledger = question->ledger ? question->ledger : &untouched});
    urn_odds(&design->urn, &stock, sheet);
    urn_warn_of_idle_wins(&design->urn, problems);
    return true;
}

static struct poster poster(const void *self)
{
    const struct stand *stand = self;
    const struct machine *machine = &stand->design->machine;
    struct stockroom room = stockroom_of(stand->slot.host);
    struct stock stock;
    stock_load(&stock, &room);
    bool is_closed = !urn_can_win(&stand->design->urn, stock_in_hand(&stock));
    bool needs_staff = machine->gifts.next_turn == NEVER && turn_is_taken(&room, NULL);
    struct poster poster = {
        &stand->design->livery.theme, machine_word(&machine->words, machine->name),
        *machine->look.tagline ? machine_word(&machine->words, machine->look.tagline)
                               : tr("Spin for a real prize"),
        .excuse = is_closed     ? tr("Thank you for playing")
                  : needs_staff ? tr("Ask our staff for a turn")
                                : NULL};
    TEXT_COPY(poster.status, is_closed ? tr("ALL WON") : tr("FREE TO PLAY"));
    return poster;
}

static void draw_poster(const void *self, struct scene *scene, struct rect logo, struct rect emblem)
{
    reels_draw_poster(scene, &((const struct stand *)self)->design->livery, logo, emblem);
}

static int32_t draw_play(const void *self, const struct play *play, struct scene *scene,
                         struct rect rect)
{
    const struct stand *stand = self;
    return reels_draw_past(&stand->design->livery, &stand->rules, play, scene, rect);
}

static const char *translate(const struct game *game, const char *words)
{
    return machine_word(&((const struct stand_design *)game->design)->machine.words, words);
}

static const struct game_type stand_game = {
    .screen = {.name = "reels",
               .enter = enter,
               .activate = activate,
               .tick = tick,
               .is_busy = is_busy,
               .view = view,
               .dump = dump,
               .preload = preload},
    .meters = stand_meters,
    .odds = odds,
    .open = open_game,
    .close = free,
    .translate = translate,
    .is_in_hand = is_busy,
    .poster = poster,
    .draw_poster = draw_poster,
    .draw_play = draw_play,
};

/* Whatever its file leaves out. */
static void take_brand(struct machine *machine, const struct loading *loading)
{
    const struct brand *brand = loading->brand;
    const struct brand_settings *chosen = &loading->settings->brand;
    struct machine_look *look = &machine->look;
    if (!look->is_named)
        text_capitalise(machine->name);
    if (!brand)
        return;
    if (!look->is_named && brand_has_name(brand)) {
        look->logo = brand->logo;
        look->shows_name = brand->title[0];
        if (look->shows_name)
            TEXT_COPY(machine->name, brand->title);
    }
    look->font = look->font ? look->font : brand->theme.font;
    if (look->is_coloured)
        return;
    look->has_stars = look->has_stars && !chosen->background;
    look->background = chosen->background ? chosen->background : look->background;
    look->accent = chosen->accent ? chosen->accent : look->accent;
    look->text = chosen->background ? chosen->text : 0;
}

bool stand_load(struct game *game, const struct machine *machine, const struct loading *loading)
{
    const struct settings *settings = loading->settings;
    if (settings->cabinet.play == PLAY_COIN && loading->purpose != LOAD_AS_OPERAND) {
        problems_error(loading->problems, settings_file(settings),
                       settings_line(settings, "cabinet", "play"),
                       "play: %s gives prizes, which are never played for with coins; write play = "
                       "free, or take that machine out",
                       machine->file);
        return false;
    }
    if (loading->purpose == LOAD_TO_CHECK && machine->gifts.next_turn == NEVER &&
        !settings->service.pin[0] && !settings_line(settings, "buttons", "next-turn"))
        problems_warning(loading->problems, machine->file, 0,
                         "only staff can allow a turn, and they would need a keyboard; set pin "
                         "under [service], or next-turn under [buttons]");
    struct stand_design *design = memory_zeroed(1, sizeof(*design) + urn_size(machine));
    design->machine = *machine;
    take_brand(&design->machine, loading);
    design->livery = livery_make(&design->machine);
    design->urn = urn_fill(&design->machine, design->verdicts);
    game->type = &stand_game;
    game->design = design;
    game->gifts = &design->machine.gifts.list;
    return true;
}
