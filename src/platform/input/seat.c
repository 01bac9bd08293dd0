/* libinput is handed nodes one by one, not a whole udev seat, so that each has a single owner. */
#include "seat.h"

#include "pointer.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <fcntl.h>
#include <libinput.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct seat {
    struct libinput *libinput;
    sd_event_source *source;
    struct pointer *pointer;
    const struct input_settings *settings;
    const struct device *adding;
    char remark[300]; /* the most telling thing that libinput has said of that device */
    bool remark_is_error;
};

/* libinput shares our open file, and with it our grab. */
static int lend_descriptor(const char *path, int flags, void *data)
{
    (void)flags;
    const struct seat *seat = data;
    if (!seat->adding || !text_equal(path, seat->adding->about.node))
        return -ENODEV;
    int fd = fcntl(libevdev_get_fd(seat->adding->evdev), F_DUPFD_CLOEXEC, 0);
    return fd < 0 ? -errno : fd;
}

static void close_descriptor(int fd, void *data)
{
    (void)data;
    close(fd);
}

/* Its first error gives the cause, and with none, its last remark before it gives up. */
static void note_remark(struct seat *seat, const char *line, bool is_error)
{
    if (seat->remark_is_error || strstr(line, "not using input device") ||
        strstr(line, "failed to create input device"))
        return;
    const char *after_name = strstr(line, seat->adding->about.name);
    after_name = after_name ? after_name + strlen(seat->adding->about.name) : line;
    TEXT_COPY(seat->remark, after_name + strspn(after_name, " :"));
    seat->remark_is_error = is_error;
}

__attribute__((format(printf, 3, 0))) static void on_log(struct libinput *libinput,
                                                         enum libinput_log_priority priority,
                                                         const char *format, va_list arguments)
{
    struct seat *seat = libinput_get_user_data(libinput);
    char line[400];
    text_vformat(line, sizeof(line), format, arguments);
    line[strcspn(line, "\n")] = '\0';
    if (seat->adding)
        note_remark(seat, line, priority == LIBINPUT_LOG_PRIORITY_ERROR);
    if (priority == LIBINPUT_LOG_PRIORITY_ERROR)
        log_warning("libinput: %s", line);
}

static void handle_key(struct device *device, struct libinput_event_keyboard *event)
{
    device_signal(device,
                  (struct signal){SIGNAL_KEY, (uint16_t)libinput_event_keyboard_get_key(event)},
                  libinput_event_keyboard_get_key_state(event) == LIBINPUT_KEY_STATE_PRESSED,
                  (millis)(libinput_event_keyboard_get_time_usec(event) / 1000));
}

static millis time_of(struct libinput_event_pointer *event)
{
    return (millis)(libinput_event_pointer_get_time_usec(event) / 1000);
}

static void handle_button(struct seat *seat, struct device *device,
                          struct libinput_event_pointer *event)
{
    uint16_t button = (uint16_t)libinput_event_pointer_get_button(event);
    bool down = libinput_event_pointer_get_button_state(event) == LIBINPUT_BUTTON_STATE_PRESSED;
    bool absolute = device->about.role == ROLE_ABSOLUTE_POINTER || device->about.role == ROLE_TOUCH;
    if (button == BTN_LEFT && (absolute || !seat->settings->binds_left_button))
        pointer_contact(seat->pointer, device, absolute ? SLOT_ABSOLUTE_BUTTON : SLOT_MOUSE_BUTTON,
                        down ? TOUCH_DOWN : TOUCH_UP, time_of(event));
    else
        device_signal(device, (struct signal){SIGNAL_KEY, button}, down, time_of(event));
}

static void handle_absolute(struct seat *seat, struct device *device,
                            struct libinput_event_pointer *event)
{
    device->x = libinput_event_pointer_get_absolute_x_transformed(event, 1);
    device->y = libinput_event_pointer_get_absolute_y_transformed(event, 1);
    pointer_contact(seat->pointer, device, SLOT_ABSOLUTE_BUTTON, TOUCH_MOVE, time_of(event));
}

static void handle_touch(struct seat *seat, struct device *device, struct libinput_event *any,
                         enum touch_phase phase)
{
    struct libinput_event_touch *event = libinput_event_get_touch_event(any);
    if (phase == TOUCH_DOWN || phase == TOUCH_MOVE) {
        device->x = libinput_event_touch_get_x_transformed(event, 1);
        device->y = libinput_event_touch_get_y_transformed(event, 1);
    }
    pointer_contact(seat->pointer, device, libinput_event_touch_get_slot(event), phase,
                    (millis)(libinput_event_touch_get_time_usec(event) / 1000));
}

/* Some resistive panels call themselves pens. */
static void handle_pen(struct seat *seat, struct device *device, struct libinput_event *any)
{
    struct libinput_event_tablet_tool *event = libinput_event_get_tablet_tool_event(any);
    device->x = libinput_event_tablet_tool_get_x_transformed(event, 1);
    device->y = libinput_event_tablet_tool_get_y_transformed(event, 1);
    enum touch_phase phase = TOUCH_MOVE;
    if (libinput_event_get_type(any) == LIBINPUT_EVENT_TABLET_TOOL_TIP) {
        bool down =
            libinput_event_tablet_tool_get_tip_state(event) == LIBINPUT_TABLET_TOOL_TIP_DOWN;
        phase = down ? TOUCH_DOWN : TOUCH_UP;
    }
    pointer_contact(seat->pointer, device, SLOT_PEN, phase,
                    (millis)(libinput_event_tablet_tool_get_time_usec(event) / 1000));
}

static void handle_motion(struct seat *seat, struct device *device,
                          struct libinput_event_pointer *event)
{
    /* A place of a kind, so that a drag is not taken for a stuck button. */
    enum { USUAL_SCREEN = 1000 };
    double dx = libinput_event_pointer_get_dx(event), dy = libinput_event_pointer_get_dy(event);
    device->x += dx / USUAL_SCREEN;
    device->y += dy / USUAL_SCREEN;
    pointer_contact(seat->pointer, device, SLOT_MOUSE_BUTTON, TOUCH_MOVE, time_of(event));
    device->listener->mouse_move(device->listener->context, dx, dy);
}

/* What libinput still has to say about the device is dropped, its made-up releases included. */
static void detach(struct seat *seat, struct device *device)
{
    pointer_forget(seat->pointer, device);
    libinput_device_set_user_data(device->libinput, NULL);
    libinput_device_unref(device->libinput);
    device->libinput = NULL;
}

static void handle(struct seat *seat, struct device *device, struct libinput_event *event)
{
    switch (libinput_event_get_type(event)) {
    case LIBINPUT_EVENT_KEYBOARD_KEY:
        handle_key(device, libinput_event_get_keyboard_event(event));
        break;
    case LIBINPUT_EVENT_POINTER_MOTION:
        handle_motion(seat, device, libinput_event_get_pointer_event(event));
        break;
    case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
        handle_absolute(seat, device, libinput_event_get_pointer_event(event));
        break;
    case LIBINPUT_EVENT_POINTER_BUTTON:
        handle_button(seat, device, libinput_event_get_pointer_event(event));
        break;
    case LIBINPUT_EVENT_TOUCH_DOWN:
        handle_touch(seat, device, event, TOUCH_DOWN);
        break;
    case LIBINPUT_EVENT_TOUCH_MOTION:
        handle_touch(seat, device, event, TOUCH_MOVE);
        break;
    case LIBINPUT_EVENT_TOUCH_UP:
        handle_touch(seat, device, event, TOUCH_UP);
        break;
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        handle_touch(seat, device, event, TOUCH_CANCEL);
        break;
    case LIBINPUT_EVENT_TABLET_TOOL_AXIS:
    case LIBINPUT_EVENT_TABLET_TOOL_TIP:
        handle_pen(seat, device, event);
        break;
    case LIBINPUT_EVENT_DEVICE_REMOVED:
        detach(seat, device);
        break;
    default:
        break;
    }
}

static void drain(struct seat *seat)
{
    for (struct libinput_event *event; (event = libinput_get_event(seat->libinput));) {
        struct device *device = libinput_device_get_user_data(libinput_event_get_device(event));
        if (device)
            handle(seat, device, event);
        libinput_event_destroy(event);
    }
}

static int on_readable(sd_event_source *source, int fd, uint32_t events, void *data)
{
    (void)source;
    (void)fd;
    (void)events;
    struct seat *seat = data;
    libinput_dispatch(seat->libinput);
    drain(seat);
    return 0;
}

bool seat_add(struct seat *seat, struct device *device)
{
    seat->adding = device;
    seat->remark[0] = '\0';
    seat->remark_is_error = false;
    libinput_log_set_priority(seat->libinput, LIBINPUT_LOG_PRIORITY_INFO);
    struct libinput_device *added = libinput_path_add_device(seat->libinput, device->about.node);
    libinput_log_set_priority(seat->libinput, LIBINPUT_LOG_PRIORITY_ERROR);
    seat->adding = NULL;
    if (!added)
        return false;
    device->libinput = libinput_device_ref(added);
    libinput_device_set_user_data(added, device);
    libinput_device_config_tap_set_enabled(added, LIBINPUT_CONFIG_TAP_ENABLED);
    drain(seat);
    return true;
}

const char *seat_refusal(const struct seat *seat)
{
    return seat->remark[0] ? seat->remark : "it gave no reason";
}

void seat_remove(struct seat *seat, struct device *device)
{
    /* libinput's own reference keeps the handle alive until it is removed. */
    struct libinput_device *handle = device->libinput;
    if (!handle)
        return;
    detach(seat, device);
    libinput_path_remove_device(handle);
    drain(seat);
}

struct seat *seat_open(sd_event *loop, struct pointer *pointer,
                       const struct input_settings *settings)
{
    static const struct libinput_interface interface = {lend_descriptor, close_descriptor};
    struct seat *seat = memory_zeroed(1, sizeof(*seat));
    seat->pointer = pointer;
    seat->settings = settings;
    seat->libinput = libinput_path_create_context(&interface, seat);
    if (!seat->libinput || sd_event_add_io(loop, &seat->source, libinput_get_fd(seat->libinput),
                                           EPOLLIN, on_readable, seat) < 0) {
        seat_close(seat);
        return NULL;
    }
    libinput_log_set_handler(seat->libinput, on_log);
    return seat;
}

void seat_close(struct seat *seat)
{
    if (!seat)
        return;
    sd_event_source_disable_unref(seat->source);
    libinput_unref(seat->libinput);
    free(seat);
}
