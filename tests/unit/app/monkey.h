#pragma once

#include "app_fixture.h"

static inline void decline(struct desk *desk, const struct settings *settings)
{
    (void)settings;
    desk->proposal = RECEIPT_FAILED;
}

/* For tests that count on the games and the price staying as they are. */
static inline struct app *open_fixed_app(const char *ini, uint64_t seed)
{
    struct app *app = open_app(ini, seed);
    app->desk.propose = decline;
    return app;
}

/* A player with no plan, who leans towards whatever is on the screen. */
static inline void monkey_poke(struct app *app, struct random *random, millis now)
{
    const struct scene *scene = cabinet_scene(app->cabinet);
    double x = random_below(random, 1000) / 1000.0, y = random_below(random, 1000) / 1000.0;
    enum action action = (enum action)random_between(random, ACTION_UP, ACTION_COIN);
    uint32_t choice = random_below(random, 400);
    if (choice < 140 && scene->control_count > 0) {
        const struct control *control =
            &scene->controls[random_below(random, (uint32_t)scene->control_count)];
        struct point at = rect_center(transform_to_panel(&app->transform, control->rect));
        app_touch(app, TOUCH_DOWN, (double)at.x / app->panel.w, (double)at.y / app->panel.h, now);
        app_touch(app, TOUCH_UP, x, y, now);
    } else if (choice < 290) {
        app_press(app, action, now);
    } else if (choice < 330) {
        const struct binding *binding = &app->settings.buttons[action];
        struct signal_event event = {choice % 2, binding->signals[0], choice % 4 < 2, now, false};
        app_signal(app, &event, now);
    } else if (choice < 385) {
        app_touch(app, (enum touch_phase)(choice % 4), x, y, now);
    } else if (choice < 392) {
        app_mouse_move(app, x * 80 - 40, y * 80 - 40, now);
    } else if (choice < 399) {
        app_device_gone(app, choice % 2);
    } else {
        app_press(app, ACTION_SERVICE, now);
    }
}
