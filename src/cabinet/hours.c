/* Closing outside the schedule, and opening again. */
#include "cabinet_private.h"

#include <kioskade/base/log.h>

enum { WALKED_AWAY_MS = 60000, LONGEST_FINISH_MS = 15 * 60000, LAST_LOOK_MS = 5000 };

static void view_nothing(const void *self, struct scene *scene)
{
    (void)self, (void)scene;
}

static const struct screen_type closed_screen = {.name = "closed", .view = view_nothing};

bool cabinet_is_closed(const struct cabinet *cabinet)
{
    return router_top(&cabinet->router).type == &closed_screen;
}

bool cabinet_takes_play(const struct cabinet *cabinet)
{
    return cabinet->hours.stage < HOURS_LAST_LOOK || service_is_open(cabinet->service);
}

void cabinet_note_player(struct cabinet *cabinet, millis now)
{
    cabinet->used_at = now;
    cabinet->hours.in_use_until = now + WALKED_AWAY_MS;
}

void cabinet_note_coin(struct cabinet *cabinet, millis now)
{
    cabinet->hours.paid_until = now + WALKED_AWAY_MS;
}

static bool has_game_in_hand(const struct cabinet *cabinet, millis now)
{
    const struct instance *game = cabinet_game_on_top(cabinet);
    return game && now < cabinet->hours.in_use_until && instance_type(game)->is_in_hand &&
           instance_type(game)->is_in_hand(game->self);
}

static void wind_down(struct cabinet *cabinet, millis now)
{
    struct hours *hours = &cabinet->hours;
    if (hours->stage == HOURS_OPEN) {
        log_info("closing, as [schedule] says");
        hours->stage = HOURS_CHOOSING;
        hours->stage_ends = now + LONGEST_FINISH_MS;
    }
    if (hours->stage == HOURS_CHOOSING && has_game_in_hand(cabinet, now))
        hours->stage = HOURS_FINISHING;
    else if (hours->stage == HOURS_CHOOSING &&
             (now >= hours->paid_until || now >= hours->stage_ends))
        hours->stage = HOURS_CLOSED;
    if (hours->stage == HOURS_FINISHING &&
        (!has_game_in_hand(cabinet, now) || now >= hours->stage_ends)) {
        hours->stage = now < hours->in_use_until ? HOURS_LAST_LOOK : HOURS_CLOSED;
        hours->stage_ends = now + LAST_LOOK_MS;
    }
    if (hours->stage == HOURS_LAST_LOOK &&
        (now >= hours->stage_ends || !cabinet_game_on_top(cabinet)))
        hours->stage = HOURS_CLOSED;
    if (hours->stage != HOURS_CLOSED || cabinet_is_closed(cabinet) ||
        service_is_open(cabinet->service))
        return;
    cabinet_end_visits(cabinet);
    cabinet_go_to(cabinet, lobby_screen.name, now);
    router_push(&cabinet->router, (struct screen){&closed_screen, NULL}, now);
}

static void open_up(struct cabinet *cabinet, millis now)
{
    if (cabinet->hours.stage != HOURS_OPEN)
        log_info("open again");
    cabinet->hours.stage = HOURS_OPEN;
    if (cabinet_is_closed(cabinet)) {
        router_pop(&cabinet->router, now);
        cabinet->used_at = now;
    }
}

struct pace cabinet_watch_hours(struct cabinet *cabinet, millis now)
{
    const struct schedule *schedule = &cabinet->host.settings->schedule;
    if (schedule->count == 0) {
        open_up(cabinet, now);
        return PACE_STILL;
    }
    struct tm local = calendar_local(calendar_time(cabinet->calendar, now));
    if (calendar_is_unset(cabinet->calendar, now) || schedule_is_open(schedule, &local))
        open_up(cabinet, now);
    else
        wind_down(cabinet, now);

    /* Each minute, as the clock may be set from outside. */
    struct pace pace = {false, now + (60 - local.tm_sec) * (millis)1000};
    const struct hours *hours = &cabinet->hours;
    if (hours->stage == HOURS_CHOOSING)
        pace = pace_until(pace, hours->paid_until);
    if (hours->stage == HOURS_FINISHING)
        pace = pace_until(pace, hours->in_use_until);
    if (hours->stage != HOURS_OPEN && hours->stage != HOURS_CLOSED)
        pace = pace_until(pace, hours->stage_ends);
    return pace;
}
