/* Stands in for the application above the real input layer, and prints what it is told. */
#include <kioskade/input.h>
#include <kioskade/input_device.h>

#include <inttypes.h>
#include <libevdev/libevdev.h>
#include <stdlib.h>

struct app {
    struct settings settings;
};

static const char *const phases[] = {"down", "move", "up", "cancel"};

const struct settings *app_settings(const struct app *app)
{
    return &app->settings;
}

void app_report(struct app *app, enum health_part part, bool ok, const char *text)
{
    (void)app, (void)part;
    printf("health %s %s\n", ok ? "ok" : "bad", text);
}

void app_set_buttons(struct app *app, enum button_family family)
{
    static const char *const families[] = {"none", "panel", "gamepad", "keyboard"};
    (void)app;
    printf("buttons %s\n", families[family]);
}

void app_signal(struct app *app, const struct signal_event *event, millis now)
{
    static const char *const sides[] = {"", "-", "+"};
    (void)app;
    unsigned type = event->signal.kind == SIGNAL_KEY ? EV_KEY : EV_ABS;
    printf("signal %s%s %s %" PRIu32 " %" PRId64 "\n",
           libevdev_event_code_get_name(type, event->signal.code), sides[event->signal.kind],
           event->down ? "down" : "up", event->device, now - event->time);
}

void app_device_gone(struct app *app, uint32_t device, millis now)
{
    (void)app, (void)now;
    printf("gone %" PRIu32 "\n", device);
}

void app_touch(struct app *app, enum touch_phase phase, double x, double y, millis now)
{
    (void)app, (void)now;
    printf("touch %s %f %f\n", phases[phase], x, y);
}

void app_mouse_move(struct app *app, double dx, double dy, millis now)
{
    (void)app, (void)now;
    printf("mouse move %f %f\n", dx, dy);
}

void app_mouse_button(struct app *app, enum touch_phase phase, millis now)
{
    (void)app, (void)now;
    printf("mouse %s\n", phases[phase]);
}

int main(void)
{
    static struct app app = {.settings.input.grab = true};
    setvbuf(stdout, NULL, _IOLBF, 0);

    size_t count = 0;
    struct input_device *devices = input_devices_list(&app.settings.input, &count);
    for (size_t i = 0; i < count; i++)
        printf("listed %s: %s, %s\n", devices[i].name, input_role_name(devices[i].role),
               input_owner_name(devices[i].owner));
    free(devices);

    sd_event *loop = NULL;
    if (sd_event_new(&loop) < 0 || sd_event_set_signal_exit(loop, true) < 0)
        return EXIT_FAILURE;
    struct input *input = input_open(loop, &app);
    int status = sd_event_loop(loop);
    input_close(input);
    sd_event_unref(loop);
    return status < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
