#pragma once

#include <kioskade/base/surface.h>
#include <kioskade/config/settings.h>

#include <systemd/sd-event.h>

/* One screen on KMS, as it comes and goes. */
struct display;

struct display_listener {
    void *context;
    /* The shape is that of the glass if the pixels are plainly not square, and otherwise zero. */
    void (*lit)(void *context, struct size size, enum rotation mounted, struct size shape);
    void (*report)(void *context, bool ok, const char *text);
};

/* It never fails: without a screen it reports why, and keeps looking. */
struct display *display_open(sd_event *loop, const struct display_settings *settings,
                             bool lid_is_shut, struct display_listener listener);
void display_close(struct display *display);

/* Sets the mode again only if the card, connector, mode or force has changed. */
void display_configure(struct display *display, const struct display_settings *settings);

/* A laptop's own panel comes last while its lid is shut. */
void display_set_lid(struct display *display, bool is_shut);

/* Powers the monitor down, if the display is ready, and up again. */
void display_set_asleep(struct display *display, bool asleep);

bool display_is_lit(const struct display *display);

/* Whether it can take a frame now. The loop wakes when this turns true. */
bool display_is_ready(const struct display *display);

/* From one frame to the next, while it is lit. */
millis display_frame_interval(const struct display *display);

/* Newly lit or woken: it needs a frame even though the picture has not changed. */
bool display_is_blank(const struct display *display);

/*
 * A frame, when ready: begin, paint, present. What is painted must cover all that has changed in
 * the last surface.age frames. Drivers that keep a copy of each buffer need exactly that, and it
 * includes what the others need, the change since the last frame.
 */
struct surface display_begin(const struct display *display);
void display_present(struct display *display, const struct damage *painted);
