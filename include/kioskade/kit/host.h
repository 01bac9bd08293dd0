#pragma once

#include <kioskade/base/ledger.h>
#include <kioskade/base/random.h>
#include <kioskade/base/sound.h>
#include <kioskade/kit/visit.h>

struct game;

/* All that a game may ask of the cabinet. */
struct host {
    const struct game *game; /* which one this instance plays */
    const struct settings *settings;
    const struct ledger *ledger; /* only what is confirmed */
    struct random *random;
    const struct size *screen;
    const struct access *access; /* as it is now, for this player */
    struct visit visit;
    bool is_demo; /* the ledger is a throwaway, and games are free */
    /* Takes the change's contents. The receipt, if any, is settled before some later tick. */
    void (*submit)(struct host *host, struct change *change, enum receipt *receipt);
    /* A key's text as it will be once all that is pending is saved; NULL if there will be none. */
    const char *(*promised_text)(const struct host *host, const char *key);
    /* For names, which the ledger must not hold: any account may read that. */
    const char *(*private_text)(const struct host *host);
    void (*keep_private)(struct host *host, const char *text);
    /* The calendar's time, in Unix seconds. The monotonic clock comes with every call. */
    int64_t (*time)(const struct host *host);
    void (*sound)(struct host *host, const struct sound *sound);
    /* Lights the prize lamp for so long. */
    void (*pulse)(struct host *host, millis length);
    /* Asks for the service PIN, which then ends the visitor's turn. */
    void (*ask_staff)(struct host *host, millis now);
    void (*leave)(struct host *host, millis now);
    void *owner; /* for those functions */
};

static inline bool host_takes_coins(const struct host *host)
{
    return host->settings->cabinet.play == PLAY_COIN && !host->is_demo;
}

/* Whether so many new games can be paid for. */
static inline bool host_can_pay(const struct host *host, int64_t games)
{
    return !host_takes_coins(host) || ledger_number(host->ledger, "credits", 0) >= games;
}

static inline bool host_can_start(const struct host *host)
{
    return host_can_pay(host, 1);
}

/* The coins put in since a credit was last spent, which count towards a bonus. */
#define COIN_RUN_KEY "coin_run"

/* Adds the price to the change that starts a game, so that neither happens without the other. */
void host_charge(const struct host *host, struct change *change);

/* How many more coins the next credit takes. */
int64_t host_coins_lacking(const struct host *host);

/* What to write under a button that starts a game; empty in free play. */
struct figure host_price(const struct host *host);
