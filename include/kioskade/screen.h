#pragma once

#include <kioskade/ledger.h>
#include <kioskade/random.h>
#include <kioskade/scene.h>
#include <kioskade/settings.h>

struct json_object;
struct theme;

/* Anything the router can show. Only `name` and `view` are required. */
struct screen_type {
    const char *name;
    bool is_menu; /* Spin, like Select and Start, works whatever has the focus */
    void (*enter)(void *self, millis now);
    void (*leave)(void *self, millis now);
    /* An enabled control from the last view was tapped, or worked by a button. */
    void (*activate)(void *self, const struct control *control, millis now);
    /* Called at least when the last pace asked, and any amount of time may have passed. */
    struct pace (*tick)(void *self, millis now);
    void (*view)(const void *self, struct scene *scene);
    /* Adds members to the `game` object of a replay's dump. */
    void (*dump)(const void *self, struct json_object *game);
    /* Adds whatever later frames may show, anywhere, so that it is rasterised ahead. */
    void (*preload)(const void *self, struct scene *scene);
};

/* All that a game may ask of the cabinet. */
struct host {
    const struct settings *settings;
    const struct ledger *ledger; /* only what is confirmed */
    struct random *random;
    /* Takes the change's contents. The receipt, if any, is settled before some later tick. */
    void (*submit)(struct host *host, struct change *change, enum receipt *receipt);
    void (*leave)(struct host *host, millis now);
};

/* A game's tile in the lobby. */
struct poster {
    const struct theme *theme;
    const char *title, *tagline;
    char status[64];
};

struct game_type {
    struct screen_type screen;
    /* NULL, with the reason in problems, if the game cannot be played. */
    void *(*open)(struct host *host, struct problems *problems);
    void (*close)(void *self);
    struct poster (*poster)(const void *self);
    void (*draw_poster)(const void *self, struct scene *scene, struct rect logo,
                        struct rect emblem);
};
