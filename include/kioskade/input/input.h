#pragma once

#include <kioskade/base/input_signal.h>
#include <kioskade/config/settings.h>

#include <systemd/sd-event.h>

/* Every button, stick, panel and mouse, as they come and go. */
struct input;

struct input_listener {
    void *context;
    void (*signal)(void *context, const struct signal_event *event);
    /* Whatever the device was holding down is void. */
    void (*device_gone)(void *context, uint32_t device);
    /* The place is a fraction of the unrotated panel. */
    void (*touch)(void *context, enum player_seat seat, enum touch_phase phase, double x, double y);
    void (*mouse_move)(void *context, double dx, double dy);
    void (*mouse_button)(void *context, enum touch_phase phase);
    /* Which buttons the player is likeliest to be using. */
    void (*buttons)(void *context, enum button_family family);
    void (*report)(void *context, bool ok, const char *text);
    void (*touch_panel)(void *context, bool is_there); /* may be NULL */
    /* Each seat's part of the panel has a finger of its own. NULL: there is one seat. */
    enum player_seat (*seat_at)(void *context, double x, double y);
};

/* It never fails: trouble is reported. The listener must outlast it. */
struct input *input_open(sd_event *loop, const struct input_settings *settings,
                         const struct input_listener *listener);
/* Reopens the devices if the settings differ from those in force. */
void input_configure(struct input *input, const struct input_settings *settings);
/* A laptop's. The loop wakes when it changes. */
bool input_lid_is_shut(const struct input *input);

/* Ends the grabs. NULL is allowed. */
void input_close(struct input *input);
