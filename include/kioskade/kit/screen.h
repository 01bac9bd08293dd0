#pragma once

#include <kioskade/kit/host.h>
#include <kioskade/ui/scene.h>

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
    /* A button that works no control was pressed. */
    void (*press)(void *self, enum action action, millis now);
    /* Sees each touch first. Returning true for TOUCH_DOWN keeps the whole gesture from the
     * controls. */
    bool (*touch)(void *self, const struct scene *scene, enum touch_phase phase,
                  struct point point);
    /* Called at least when the last pace asked, and any amount of time may have passed. */
    struct pace (*tick)(void *self, millis now);
    /* Whether it is in use even though nothing is being pressed. */
    bool (*is_busy)(const void *self);
    void (*view)(const void *self, struct scene *scene);
    /* Adds members to the `game` object of a replay's dump. */
    void (*dump)(const void *self, struct json_object *game);
    /* Adds whatever later frames may show, anywhere, so that it is rasterised ahead. */
    void (*preload)(const void *self, struct scene *scene);
};

/* A game's tile in the lobby. */
struct poster {
    const struct theme *theme;
    const char *id; /* of its meters and scores */
    const char *title, *tagline;
    char status[64];
};

struct game_type {
    struct screen_type screen;
    /* NULL, with the reason in problems, if the game cannot be played. */
    void *(*open)(struct host *host, struct problems *problems);
    void (*close)(void *self);
    /* Makes a demo's next move, and returns how long to wait before another. */
    millis (*demo_move)(void *self, millis now);
    /* Adds to the change whatever makes a game that was walked away from a fresh one. */
    void (*abandon)(const void *self, struct change *change);
    /* What a slot machine pays back per dollar, in theory; NULL for other games. It may be slow. */
    double (*expected_return)(const void *self);
    struct poster (*poster)(const void *self);
    void (*draw_poster)(const void *self, struct scene *scene, struct rect logo,
                        struct rect emblem);
};
