#pragma once

#include "attract.h"
#include "buttons.h"
#include "coins.h"
#include "lobby.h"
#include "out_of_order.h"
#include "service/service.h"
#include "shelf.h"

#include <kioskade/cabinet/cabinet.h>

struct cabinet {
    struct host host; /* first, so that a host leads back to its cabinet */
    struct store *store;
    struct shelf shelf;
    struct lobby lobby;
    char place[CONTROL_ID_SIZE]; /* as last submitted */
    struct attract attract;
    struct service *service;
    struct out_of_order out_of_order, no_games;
    enum receipt retry;
    millis retry_at;

    struct buttons buttons;
    struct coins coins;
    enum button_family family;
    millis used_at;         /* the last sign of a player */
    enum receipt abandoned; /* the reset that attract mode began with */
    bool is_waking;

    uint32_t sounds; /* a bit for each that is due */
    bool is_stale;   /* input has come since the last view */
    struct router router;
};

/* places.c: the lobby and the games. */
void cabinet_choose(struct host *host, const char *name, millis now);
void cabinet_leave_game(struct host *host, millis now);
void cabinet_show_saved_place(struct cabinet *cabinet, millis now);

/* idle.c: starts and ends attract mode. */
struct pace cabinet_watch_idle(struct cabinet *cabinet, millis now);
bool cabinet_is_attracting(const struct cabinet *cabinet);

/* credits_view.c */
void cabinet_draw_credits(const struct cabinet *cabinet, struct scene *scene);
