#pragma once

#include <kioskade/base/input_signal.h>
#include <kioskade/ui/scene.h>

struct json_object;

/* Anything the router can show. Only `name` and `view` are required, wherever it is shown. */
struct screen_type {
    const char *name;
    bool is_menu; /* Spin, like Select and Start, works whatever has the focus */
    /* It comes to the top; and it is covered or taken away. Only the top one gets ticks and input.
     */
    void (*enter)(void *self, millis now);
    void (*leave)(void *self, millis now);
    /* An enabled control from the last view was tapped, or worked by a button. */
    void (*activate)(void *self, const struct control *control, millis now);
    /* A button that works no control was pressed. */
    void (*press)(void *self, enum action action, millis now);
    /* Sees each touch first. Returning true for TOUCH_DOWN keeps the whole gesture from the
     * controls. */
    bool (*touch)(void *self, const struct scene *scene, enum player_seat seat,
                  enum touch_phase phase, struct point point);
    /* While its scene has a second seat, the sticks, Select and Back come here instead. */
    void (*press_on)(void *self, uint32_t device, enum action action, millis now);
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

/* A type and one of its kind. The calls below may be made whatever the type leaves out. */
struct screen {
    const struct screen_type *type;
    void *self;
};

static inline bool screen_equal(struct screen a, struct screen b)
{
    return a.type == b.type && a.self == b.self;
}

void screen_enter(struct screen screen, millis now);
void screen_leave(struct screen screen, millis now);
struct pace screen_tick(struct screen screen, millis now);
void screen_preload(struct screen screen, struct scene *scene);
