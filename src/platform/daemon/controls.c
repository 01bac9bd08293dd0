#include "controls.h"

static void on_signal(void *app, const struct signal_event *event)
{
    app_signal(app, event, clock_now());
}

static void on_device_gone(void *app, uint32_t device)
{
    app_device_gone(app, device);
}

static void on_touch(void *app, enum player_seat seat, enum touch_phase phase, double x, double y)
{
    app_touch_for(app, seat, phase, x, y, clock_now());
}

static enum player_seat seat_at(void *app, double x, double y)
{
    return app_seat_at(app, x, y);
}

static void on_mouse_move(void *app, double dx, double dy)
{
    app_mouse_move(app, dx, dy, clock_now());
}

static void on_mouse_button(void *app, enum touch_phase phase)
{
    app_mouse_button(app, phase, clock_now());
}

static void on_buttons(void *app, enum button_family family)
{
    app_set_buttons(app, family);
}

static void on_touch_panel(void *app, bool is_there)
{
    app_set_touch(app, is_there);
}

static void on_report(void *app, bool ok, const char *text)
{
    app_report(app, HEALTH_INPUT, ok, text);
}

struct input_listener controls_listener(struct app *app)
{
    return (struct input_listener){
        app,        on_signal, on_device_gone, on_touch, on_mouse_move, on_mouse_button,
        on_buttons, on_report, on_touch_panel, seat_at};
}
