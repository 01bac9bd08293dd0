/* Listens to the real input layer, and prints what it is told. */
#include <kioskade/input/input.h>
#include <kioskade/input/input_device.h>

#include <inttypes.h>
#include <libevdev/libevdev.h>
#include <stdlib.h>

static const char *const phases[] = {"down", "move", "up", "cancel"};

static void on_report(void *context, bool ok, const char *text)
{
    (void)context;
    printf("health %s %s\n", ok ? "ok" : "bad", text);
}

static void on_buttons(void *context, enum button_family family)
{
    static const char *const families[] = {"none",        "panel",  "gamepad",
                                           "playstation", "switch", "keyboard"};
    (void)context;
    printf("buttons %s\n", families[family]);
}

static void on_signal(void *context, const struct signal_event *event)
{
    static const char *const sides[] = {"", "-", "+"};
    (void)context;
    unsigned type = event->signal.kind == SIGNAL_KEY ? EV_KEY : EV_ABS;
    printf("%s %s%s %s %" PRIu32 " %" PRId64 "\n", event->is_found ? "found" : "signal",
           libevdev_event_code_get_name(type, event->signal.code), sides[event->signal.kind],
           event->down ? "down" : "up", event->device, clock_now() - event->time);
}

static void on_device_gone(void *context, uint32_t device)
{
    (void)context;
    printf("gone %" PRIu32 "\n", device);
}

static void on_touch(void *context, enum player_seat seat, enum touch_phase phase, double x,
                     double y)
{
    (void)context, (void)seat;
    printf("touch %s %f %f\n", phases[phase], x, y);
}

static void on_mouse_move(void *context, double dx, double dy)
{
    (void)context;
    printf("mouse move %f %f\n", dx, dy);
}

static void on_mouse_button(void *context, enum touch_phase phase)
{
    (void)context;
    printf("mouse %s\n", phases[phase]);
}

int main(void)
{
    static const struct input_settings settings = {.grab = true};
    static const struct input_listener listener = {
        NULL,       on_signal, on_device_gone, on_touch, on_mouse_move, on_mouse_button,
        on_buttons, on_report, NULL,           NULL};
    setvbuf(stdout, NULL, _IOLBF, 0);

    size_t count = 0;
    struct input_device *devices = input_devices_list(&settings, &count);
    for (size_t i = 0; i < count; i++)
        printf("listed %s: %s, %s\n", devices[i].name, input_role_name(devices[i].role),
               input_owner_name(devices[i].owner));
    free(devices);

    sd_event *loop = NULL;
    if (sd_event_new(&loop) < 0 || sd_event_set_signal_exit(loop, true) < 0)
        return EXIT_FAILURE;
    struct input *input = input_open(loop, &settings, &listener);
    int status = sd_event_loop(loop);
    input_close(input);
    sd_event_unref(loop);
    return status < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
