#include "board.h"

#include "axis.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

#include <errno.h>
#include <stdlib.h>

/* The codes from here up describe fingers. */
enum { AXIS_COUNT = ABS_MT_SLOT };

struct board {
    struct device *device;
    sd_event_source *source;
    struct axis axes[AXIS_COUNT];
};

static void rest_axis(struct board *board, unsigned code)
{
    const struct input_absinfo *info = libevdev_get_abs_info(board->device->evdev, code);
    if (info)
        board->axes[code] = axis_at_rest(code, info->minimum, info->maximum, info->value);
}

static void signal_side(struct board *board, uint16_t code, enum axis_side side, bool down,
                        millis time)
{
    if (side == AXIS_CENTRE)
        return;
    struct signal signal = {side == AXIS_LOW ? SIGNAL_AXIS_LOW : SIGNAL_AXIS_HIGH, code};
    device_signal(board->device, signal, down, time);
}

static void move_axis(struct board *board, uint16_t code, int32_t value, millis time)
{
    if (device_is_settling(board->device, time)) {
        rest_axis(board, code);
        return;
    }
    enum axis_side before = board->axes[code].side;
    enum axis_side after = axis_move(&board->axes[code], value, time);
    if (after != before) {
        signal_side(board, code, before, false, time);
        signal_side(board, code, after, true, time);
    }
}

static millis event_time(const struct input_event *event)
{
    return (millis)event->input_event_sec * 1000 + (millis)event->input_event_usec / 1000;
}

static void handle(struct board *board, const struct input_event *event, millis time)
{
    bool repeat = event->value == 2;
    if (event->type == EV_KEY && !repeat)
        device_signal(board->device, (struct signal){SIGNAL_KEY, event->code}, event->value, time);
    else if (event->type == EV_ABS && event->code < AXIS_COUNT)
        move_axis(board, event->code, event->value, time);
}

static int on_readable(sd_event_source *source, int fd, uint32_t events, void *data)
{
    (void)fd;
    (void)events;
    struct board *board = data;
    struct device *device = board->device;
    unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;
    millis lost_at = 0;
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(device->evdev, mode, &event);
        if (status == LIBEVDEV_READ_STATUS_SUCCESS) {
            handle(board, &event, event_time(&event));
        } else if (status == LIBEVDEV_READ_STATUS_SYNC && mode == LIBEVDEV_READ_FLAG_NORMAL) {
            /* SYN_DROPPED. Sync mode gives what changed meanwhile, but cannot say when. */
            mode = LIBEVDEV_READ_FLAG_SYNC;
            lost_at = clock_now();
            log_warning("input: a button board's events came faster than they were read, and some "
                        "were lost");
        } else if (status == LIBEVDEV_READ_STATUS_SYNC) {
            handle(board, &event, lost_at);
        } else if (status == -EAGAIN && mode == LIBEVDEV_READ_FLAG_SYNC) {
            mode = LIBEVDEV_READ_FLAG_NORMAL;
        } else if (status == -EAGAIN || status == -EINTR) {
            return 0;
        } else {
            device->listener->device_gone(device->listener->context, device->number);
            return sd_event_source_set_enabled(source, SD_EVENT_OFF);
        }
    }
}

struct board *board_open(sd_event *loop, struct device *device)
{
    struct board *board = memory_zeroed(1, sizeof(*board));
    board->device = device;
    for (unsigned code = 0; code < AXIS_COUNT; code++)
        rest_axis(board, code);
    if (sd_event_add_io(loop, &board->source, libevdev_get_fd(device->evdev), EPOLLIN, on_readable,
                        board) < 0) {
        board_close(board);
        return NULL;
    }
    return board;
}

void board_close(struct board *board)
{
    if (!board)
        return;
    sd_event_source_disable_unref(board->source);
    free(board);
}
