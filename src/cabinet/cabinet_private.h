#pragma once

#include "amender.h"
#include "attract.h"
#include "buttons.h"
#include "coins.h"
#include "disk_watch.h"
#include "double_presses.h"
#include "hours.h"
#include "lobby.h"
#include "options.h"
#include "out_of_order.h"
#include "service/service.h"
#include "shelf.h"

#include <kioskade/cabinet/cabinet.h>

struct cabinet {
    struct host host; /* with no game: the pattern for each instance's own */
    struct store *store;
    const struct calendar *calendar;
    millis now;
    struct shelf shelf;
    bool is_restocking;
    struct amender amender;
    struct lobby lobby;
    char place[GAME_NAME_SIZE]; /* as last submitted */
    struct options options;
    struct size size;     /* of the whole picture */
    struct access access; /* what the screen on top has of the player's choice */
    millis scan_rests_until;
    struct attract attract;
    struct service *service;
    struct out_of_order out_of_order, no_games;
    struct disk_watch disk;
    struct hours hours;
    struct router_level lifted_menu; /* while the games change under it */

    struct buttons buttons;
    struct signal_event held_select;    /* while it is down, and yet to have its effect */
    enum player_seat seats[SEAT_COUNT]; /* by finger: where it landed */
    struct double_presses doubles;
    struct coins coins;
    enum button_family family;
    millis used_at; /* the last sign of a player */
    struct cues sounds;
    millis pulse_until; /* of the prize lamp */
    bool is_stale;      /* input has come since the last view */
    struct router router;
};

/* places.c: the lobby and the games. */
void cabinet_choose(struct host *host, const char *name, millis now);
void cabinet_leave_game(struct host *host, millis now);
void cabinet_show_saved_place(struct cabinet *cabinet, millis now);

/* inputs.c: the signal's own device, or SECOND_PLAYERS_DEVICE. */
uint32_t cabinet_device_of(const struct cabinet *cabinet, uint32_t device, struct signal signal);

/* idle.c: starts and ends attract mode. */
struct pace cabinet_watch_idle(struct cabinet *cabinet, millis now);
bool cabinet_is_attracting(const struct cabinet *cabinet);
/* Whoever was playing has gone. */
void cabinet_end_visits(struct cabinet *cabinet);

/* dress.c: gives the screen on top its language, size and scan. True if its view is now stale. */
bool cabinet_dress(struct cabinet *cabinet, millis now);
void cabinet_speak(const struct cabinet *cabinet, const char *code);
/* Someone is using a finger or the stick. */
void cabinet_rest_scan(struct cabinet *cabinet, millis now);

/* headroom_view.c: what stands above the low layout. */
void cabinet_draw_headroom(const struct cabinet *cabinet, struct scene *scene);

/* hours.c: closes outside the schedule. */
struct pace cabinet_watch_hours(struct cabinet *cabinet, millis now);
bool cabinet_is_closed(const struct cabinet *cabinet);
/* Whether presses and touches may reach the screen on top. */
bool cabinet_takes_play(const struct cabinet *cabinet);
void cabinet_note_player(struct cabinet *cabinet, millis now);
void cabinet_note_coin(struct cabinet *cabinet, millis now);

/* covers.c: the first brings a cover up to date, or takes it away; the second lays on any that
 * is needed. */
void cabinet_uncover(struct cabinet *cabinet, millis now);
void cabinet_cover(struct cabinet *cabinet, millis now);
/* The game that is being played, even if it must wait a moment; else NULL. */
const struct instance *cabinet_game_on_top(const struct cabinet *cabinet);

/* nameplate.c: the first is the store's rider. The second does not wait for another change, unless
 * the cabinet is new and has no name. */
void cabinet_add_rider(void *self, struct change *change);
void cabinet_save_nameplate(struct cabinet *cabinet);

/* credits_view.c */
void cabinet_draw_credits(const struct cabinet *cabinet, struct scene *scene);
