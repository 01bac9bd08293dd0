#pragma once

#include "buttons.h"
#include "lobby.h"
#include "out_of_order.h"
#include "shelf.h"

#include <kioskade/cabinet.h>

struct cabinet {
    struct host host; /* first, so that a host leads back to its cabinet */
    struct store *store;
    struct shelf shelf;
    struct buttons buttons;
    enum button_family family;
    struct lobby lobby;
    struct out_of_order out_of_order, no_games;
    enum receipt retry;
    millis retry_at;
    uint32_t sounds; /* a bit for each that is due */
    bool is_stale; /* input has come since the last view */
    struct router router;
};
