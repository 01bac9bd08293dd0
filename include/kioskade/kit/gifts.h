#pragma once

#include <kioskade/kit/host.h>

/*
 * Things that a game gives away. Operators know them as prizes, a word that the slot machines' code
 * has for any win. They are saved as JSON texts:
 *
 *   prizes.ID.book       each one's stock, and how many were given
 *   prizes.ID.day-DATE   that day's visitors, and what they won
 *   prizes.ID.claim-N    the latest wins, in a ring
 *   prizes.ID.turn       there from a play until the next visitor's turn
 *
 * The game and the service menu both write them, each starting from what is promised.
 */

struct json_object;

enum { GIFTS_LIMIT = 32, GIFT_NAME_SIZE = 128, GIFT_ALIAS_SIZE = 48, GIFT_MOST_STOCK = 1000000 };

#define UNLIMITED INT64_MAX

/* As a game's file declares it. */
struct gift {
    char name[GIFT_NAME_SIZE];
    char alias[GIFT_ALIAS_SIZE]; /* by which it is still known if its name is corrected */
    int64_t stock, per_day;
};

struct gift_list {
    size_t count;
    struct gift all[GIFTS_LIMIT];
};

/* One game's records, at one time. */
struct stockroom {
    const char *id;
    const struct gift_list *gifts; /* NULL: those that it had when it was last opened */
    int64_t time;
    const struct host *host; /* or else, for a command: */
    const struct ledger *ledger;
};

struct stockroom stockroom_of(const struct host *host);

/* Gifts that have left the file are remembered too, in case they come back. */
enum { STOCK_LIMIT = 3 * GIFTS_LIMIT };

struct stock {
    size_t offered, count; /* those on offer come first, in their list's order */
    int64_t last_item, last_claim;
    struct stock_item {
        struct gift gift;
        int64_t number; /* by which days and claims know it */
        int64_t total;  /* that may ever be given: the file's stock, until staff change it */
        int64_t given, handed_over, put_back;
        int64_t gone_today; /* given, and not put back */
    } items[STOCK_LIMIT];
};

void stock_load(struct stock *stock, const struct stockroom *room);
/* Adds nothing if that is what is saved. */
void stock_save(const struct stock *stock, const struct stockroom *room, struct change *change);

/* Any of these amounts may be UNLIMITED. */
int64_t stock_left(const struct stock_item *item);
int64_t stock_left_today(const struct stock_item *item);
void stock_set_left(struct stock_item *item, int64_t left);

/* Adds one of them to a report, as null if it is UNLIMITED. */
void gift_set_amount(struct json_object *record, const char *name, int64_t amount);

/* A bit for each gift that can be won now. */
uint32_t stock_in_hand(const struct stock *stock);
/* Whether a daily limit is holding any back. */
bool stock_waits_for_tomorrow(const struct stock *stock);

enum { CLAIMS_KEPT = 1000, NO_GIFT = -1 };

/* A win, as its winner and the staff see it. */
struct claim {
    int64_t serial; /* from 1; 0 if there is no such claim */
    int64_t item, time;
    char code[8], date[11], name[GIFT_NAME_SIZE];
    enum claim_fate { CLAIM_WAITING, CLAIM_HANDED_OVER, CLAIM_PUT_BACK } fate;
};

struct claim claim_load(const struct stockroom *room, int64_t serial);
/* One that is put back is in stock again, and stays so. */
void claim_settle(const struct stockroom *room, int64_t serial, enum claim_fate fate,
                  struct change *change);

/* Counts a visitor, and takes the gift at that place in the list, if any, out of the stock. */
struct claim turn_take(const struct stockroom *room, int32_t gift, struct random *random,
                       struct change *change);
/* The claim, if one is wanted, is what the turn won. */
bool turn_is_taken(const struct stockroom *room, struct claim *claim);
void turn_end(const struct stockroom *room, struct change *change);

/* [{date, visitors, prizes: [{name, given, handed_over, put_back}]}], oldest first. Put the result.
 */
struct json_object *gift_days(const struct ledger *ledger, const char *id);
