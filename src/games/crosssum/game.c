/* CrossSum as the cabinet sees it. */
#include "dials.h"
#include "save.h"
#include "sounds.h"
#include "view.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/kit/record.h>

#include <stdlib.h>

static void *open_game(struct host *host)
{
    struct crosssum_play *play = memory_zeroed(1, sizeof(*play));
    crosssum_play_open(play, host);
    return play;
}

static void close_game(void *self)
{
    crosssum_play_close(self);
    free(self);
}

static void enter(void *self, millis now)
{
    crosssum_play_enter(self, now);
}

static void leave(void *self, millis now)
{
    crosssum_play_leave(self, now);
}

static void activate(void *self, const struct control *control, millis now)
{
    crosssum_play_activate(self, control, now);
}

static void press(void *self, enum action action, millis now)
{
    crosssum_play_press(self, action, now);
}

static void press_on(void *self, uint32_t device, enum action action, millis now)
{
    crosssum_play_press_on(self, device, action, now);
}

static bool touch(void *self, const struct scene *scene, enum player_seat seat,
                  enum touch_phase phase, struct point point)
{
    return crosssum_play_touch(self, scene, seat, phase, point);
}

static struct pace tick(void *self, millis now)
{
    return crosssum_play_tick(self, now);
}

static const struct crosssum_snapshot *snapshot(const void *self)
{
    return &((const struct crosssum_play *)self)->shown;
}

static void view(const void *self, struct scene *scene)
{
    const struct crosssum_snapshot *shown = snapshot(self);
    static void (*const views[PHASE_SUMMARY + 1])(const struct crosssum_snapshot *,
                                                  struct scene *) = {
        [PHASE_WELCOME] = crosssum_view_welcome,       [PHASE_PUPILS] = crosssum_view_pupils,
        [PHASE_LESSONS] = crosssum_view_lessons,       [PHASE_READY] = crosssum_view_ready,
        [PHASE_ANNOUNCE] = crosssum_view_announcement, [PHASE_PAUSED] = crosssum_view_pause,
        [PHASE_QUITTING] = crosssum_view_pause,        [PHASE_OVER] = crosssum_view_game_over,
        [PHASE_SIGNING] = crosssum_view_game_over,     [PHASE_SUMMARY] = crosssum_view_summary};
    if (views[shown->phase])
        views[shown->phase](shown, scene);
    else
        (shown->game.is_duel ? crosssum_view_duel : crosssum_view_board)(shown, scene);
    if (shown->phase == PHASE_SIGNING)
        signing_view(shown->ending, scene, &crosssum_theme);
}

/* The board for each target that is to come, and the screens that can interrupt it. */
static void preload(const void *self, struct scene *scene)
{
    struct crosssum_snapshot later = *snapshot(self);
    if (later.game.is_duel && later.phase != PHASE_WELCOME)
        return;
    if (later.phase == PHASE_WELCOME || later.game.target_count == 0) {
        const struct crosssum_play *play = self;
        struct random random = random_seeded(1);
        crosssum_start(&later.game, &(struct crosssum_world){play->settings, 7, .random = &random});
        for (later.phase_at = scene->context.now - STEP_MS * 3 / 4;
             later.phase_at > scene->context.now - STEP_MS * 3; later.phase_at -= STEP_MS)
            crosssum_view_welcome(&later, scene);
    }
    later.phase_at = scene->context.now - STEP_MS;
    crosssum_view_announcement(&later, scene);
    later.phase = PHASE_PAUSED;
    later.is_waiting = false;
    crosssum_view_pause(&later, scene);
    later.phase = PHASE_QUITTING;
    crosssum_view_pause(&later, scene);
    later.ending = &(struct ending){
        .shown_at = NEVER, .score.points = later.game.score, .place = 1, .awaits_initials = true};
    crosssum_view_game_over(&later, scene);
    signing_view(later.ending, scene, &crosssum_theme);

    later.previous = later.game;
    later.phase = PHASE_TIME_UP;
    later.verdict = (struct verdict){.kind = RUN_IGNORED};
    crosssum_view_board(&later, scene);
    later.phase = PHASE_REVEAL;
    const struct target *target = &later.game.targets[later.game.target_index];
    later.verdict = (struct verdict){.kind = RUN_FOUND,
                                     .run = target->solution,
                                     .value = target->value,
                                     .target = target->value};
    crosssum_view_board(&later, scene);
    later.verdict = (struct verdict){.kind = RUN_IGNORED};
    later.phase = PHASE_PLAYING;
    later.selection = (struct selection){.is_anchored = true};
    crosssum_view_board(&later, scene);
    later.selection.is_anchored = false;
    later.game.is_hinted = true;
    for (int32_t *index = &later.game.target_index; *index < later.game.target_count; ++*index)
        crosssum_view_board(&later, scene);
}

static struct json_object *dump_grid(const struct grid *grid)
{
    struct json_object *rows = json_object_new_array();
    for (int32_t row = 0; row < grid->size; row++) {
        struct json_object *cells = json_object_new_array();
        for (int32_t column = 0; column < grid->size; column++) {
            char text[48];
            cell_format(&grid->cells[row][column], text, sizeof(text));
            json_object_array_add(cells, json_object_new_string(text));
        }
        json_object_array_add(rows, cells);
    }
    return rows;
}

static struct json_object *dump_round(const struct crosssum *game)
{
    struct json_object *round = json_object_new_object();
    record_set_number(round, "length", game->round.length);
    record_set_number(round, "done", game->round.done);
    if (!game->is_duel)
        record_set_number(round, "right", game->round.right);
    for (enum player_seat seat = SEAT_FIRST; game->is_duel && seat < SEAT_COUNT; seat++)
        json_object_array_add(record_rows(round, "wins"),
                              json_object_new_int(game->round.wins[seat]));
    return round;
}

static void dump(const void *self, struct json_object *out)
{
    static const char *const states[] = {
        [PHASE_WELCOME] = "welcome",  [PHASE_PLAYING] = "playing", [PHASE_REVEAL] = "between",
        [PHASE_ANNOUNCE] = "between", [PHASE_PAUSED] = "paused",   [PHASE_QUITTING] = "paused",
        [PHASE_TIME_UP] = "over",     [PHASE_OVER] = "over",       [PHASE_SIGNING] = "over",
        [PHASE_PUPILS] = "pupils",    [PHASE_LESSONS] = "lessons", [PHASE_READY] = "ready",
        [PHASE_SUMMARY] = "over",
    };
    static const struct crosssum no_game;
    const struct crosssum_snapshot *shown = snapshot(self);
    const struct crosssum *game = shown->phase < PHASE_PLAYING ? &no_game : &shown->game;
    struct math target = {""};
    if (game->target_index < game->target_count)
        target = math_of_value(game->targets[game->target_index].value);
    json_object_object_add(out, "state", json_object_new_string(states[shown->phase]));
    json_object_object_add(out, "grid", dump_grid(&game->grid));
    json_object_object_add(out, "target", json_object_new_string(target.text));
    json_object_object_add(out, "score", json_object_new_int64(game->score));
    json_object_object_add(out, "stage", json_object_new_int(game->stage));
    json_object_object_add(out, "hints", json_object_new_int(game->hints));
    json_object_object_add(out, "skips", json_object_new_int(game->skips));
    json_object_object_add(out, "ms_left", json_object_new_int64(crosssum_time_left(game)));
    json_object_object_add(out, "to_beat",
                           !shown->has_table ? NULL
                                             : json_object_new_int64(shown->scores.rows[0].points));
    ending_dump(shown->phase == PHASE_OVER ? shown->ending : NULL, out);
    json_object_object_add(out, "round", game->round.length ? dump_round(game) : NULL);
}

static bool is_busy(const void *self)
{
    return snapshot(self)->phase == PHASE_PLAYING && snapshot(self)->game.is_timed;
}

static bool is_in_hand(const void *self)
{
    const struct crosssum_snapshot *shown = snapshot(self);
    if (shown->phase == PHASE_OVER)
        return shown->ending->awaits_initials;
    return shown->phase >= PHASE_PLAYING && shown->phase != PHASE_SUMMARY;
}

static millis demo_move(void *self, millis now)
{
    (void)now;
    return crosssum_play_demo(self);
}

static void abandon(const void *self, struct change *change)
{
    crosssum_play_abandon(self, change);
}

static struct poster poster(const void *self)
{
    const struct crosssum_play *play = self;
    const struct host *host = play->host;
    struct poster poster = {&crosssum_theme, "CrossSum",
                            .tagline = tr("Find the number before time runs out")};
    struct score_table scores = scores_to_show(host);
    bool is_practice = play->shown.is_practice;
    if (is_practice)
        poster.tagline = tr("Find the number at your own pace");
    if (crosssum_is_saved(host->ledger))
        TEXT_COPY(poster.status, tr("A GAME IS WAITING"));
    else if (!play->shown.has_table)
        TEXT_COPY(poster.status, tr("PRACTICE"));
    else if (scores.count > 0 && !score_is_signed(scores.rows))
        TEXT_FORMAT(poster.status, tr("BEST %s"), shown_count(scores.rows[0].points).text);
    else if (scores.count > 0)
        TEXT_FORMAT(poster.status, tr("BEST %s BY %s"), shown_count(scores.rows[0].points).text,
                    scores.rows[0].initials);
    else
        TEXT_COPY(poster.status, tr("SET THE FIRST SCORE"));
    return poster;
}

static void draw_poster(const void *self, struct scene *scene, struct rect logo, struct rect emblem)
{
    crosssum_draw_logo(scene, logo);
    crosssum_view_emblem(snapshot(self), scene, emblem);
}

const struct game_type crosssum_game = {
    .screen = {.name = "crosssum",
               .enter = enter,
               .leave = leave,
               .activate = activate,
               .press = press,
               .touch = touch,
               .press_on = press_on,
               .tick = tick,
               .is_busy = is_busy,
               .view = view,
               .dump = dump,
               .preload = preload},
    .title = "CrossSum",
    .settings = &crosssum_section,
    .dials = crosssum_dials,
    .presets = crosssum_presets,
    .meters = crosssum_meters,
    .sounds = crosssum_sounds,
    .word_play = crosssum_word_play,
    .columns = crosssum_columns,
    .load = crosssum_load_class,
    .open = open_game,
    .close = close_game,
    .is_in_hand = is_in_hand,
    .demo_move = demo_move,
    .abandon = abandon,
    .poster = poster,
    .draw_poster = draw_poster,
};
