/*
 * ABSENT    no screen. It looks on udev's word, and every second besides, because nothing
 *           announces that another program has let go of a card.
 * READY     lit, and able to take a frame. No timer runs.
 * FLIPPING  a frame is with the card, which has FLIP_TIMEOUT_MS to show it.
 * RESTING   shown, but too soon for another: cards with no vblank answer at once.
 * ASLEEP    powered down. Monitors on standby come and go, so it listens to nothing.
 *
 * Any failure closes the card and goes back to ABSENT.
 */
#include "mode.h"
#include "probe.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/display/display.h>
#include <kioskade/display/hotplug.h>
#include <kioskade/display/timer.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LOOK_INTERVAL_MS = 1000, FLIP_TIMEOUT_MS = 2000, HOTPLUG_SETTLE_MS = 100 };

enum display_state {
    DISPLAY_ABSENT,
    DISPLAY_READY,
    DISPLAY_FLIPPING,
    DISPLAY_RESTING,
    DISPLAY_ASLEEP
};

struct display {
    sd_event *loop;
    struct display_settings settings;
    struct display_listener listener;
    enum display_state state;
    struct output *output;
    millis frame_began;
    sd_event_source *card_source;
    sd_event_source *state_timer; /* ends whichever state it is in */
    sd_event_source *hotplug_timer;
    struct hotplug *hotplug;
};

static void display_enter(struct display *display, enum display_state state, millis until)
{
    display->state = state;
    timer_set(display->state_timer, until);
}

static void display_release(struct display *display)
{
    display->card_source = sd_event_source_disable_unref(display->card_source);
    output_close(display->output);
    display->output = NULL;
}

static void display_wait(struct display *display, const char *why)
{
    char text[700];
    TEXT_FORMAT(text, "waiting for a screen: %s", why);
    display_release(display);
    display_enter(display, DISPLAY_ABSENT, clock_now() + LOOK_INTERVAL_MS);
    display->listener.report(display->listener.context, false, text);
}

static void display_fail(struct display *display, const char *what, int error)
{
    char why[200];
    TEXT_FORMAT(why, "%s: %s", what, strerror(error));
    display_wait(display, why);
}

static void display_rest(struct display *display)
{
    millis next = display->frame_began + FRAME_INTERVAL_MS;
    if (clock_now() < next)
        display_enter(display, DISPLAY_RESTING, next);
    else
        display_enter(display, DISPLAY_READY, NEVER);
}

/* The only events that we ask a card for are finished flips. */
static int on_card_event(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source;
    struct display *display = context;
    drmEventContext no_handlers = {.version = 2};
    if (events & (EPOLLERR | EPOLLHUP))
        display_fail(display, "the card stopped answering", ENODEV);
    else if (drmHandleEvent(fd, &no_handlers) != 0)
        display_fail(display, "the card stopped answering", errno);
    else if (display->state == DISPLAY_FLIPPING)
        display_rest(display);
    return 0;
}

static void display_announce(const struct display *display)
{
    const struct output *output = display->output;
    struct surface surface = output_surface(output);
    char text[400];
    TEXT_FORMAT(text, "%s (%s) %s, %dx%d@%" PRIu32 ", %s, %s", card_name(&output->card),
                output->card.driver, output->connector_name, output->mode.hdisplay,
                output->mode.vdisplay, output->mode.vrefresh,
                surface.format == PIXELS_RGB565 ? "RGB565" : "XRGB8888",
                output->route.atomic ? "atomic" : "legacy");
    bool as_asked = mode_satisfies(&output->mode, display->settings.mode);
    if (!as_asked)
        TEXT_APPEND(text, "; display.mode is not available: choose from /sys/class/drm/%s-%s/modes",
                    card_name(&output->card), output->connector_name);
    display->listener.lit(display->listener.context, surface.size, output->mounted);
    display->listener.report(display->listener.context, as_asked, text);
}

static void display_look(struct display *display)
{
    display_release(display);
    char why[600];
    display->output = probe_outputs(&display->settings, why, sizeof(why));
    if (!display->output) {
        display_wait(display, why);
        return;
    }
    int result = sd_event_add_io(display->loop, &display->card_source, display->output->card.fd,
                                 EPOLLIN, on_card_event, display);
    if (result < 0) {
        display_fail(display, "cannot watch the card", -result);
        return;
    }
    /* If we were held up ourselves, a finished flip must be seen before its time-out. */
    sd_event_source_set_priority(display->card_source, SD_EVENT_PRIORITY_IMPORTANT);
    display_enter(display, DISPLAY_READY, NEVER);
    display_announce(display);
}

static int on_state_timer(sd_event_source *source, uint64_t time, void *context)
{
    (void)source, (void)time;
    struct display *display = context;
    if (display->state == DISPLAY_ABSENT)
        display_look(display);
    else if (display->state == DISPLAY_FLIPPING)
        display_wait(display, "the card never showed the last frame");
    else
        display_enter(display, DISPLAY_READY, NEVER);
    return 0;
}

static int on_hotplug_settled(sd_event_source *source, uint64_t time, void *context)
{
    (void)source, (void)time;
    struct display *display = context;
    if (display->state == DISPLAY_ASLEEP)
        return 0;
    const char *trouble = display->output ? output_trouble(display->output) : NULL;
    if (trouble)
        log_info("display: %s", trouble);
    if (trouble || !display->output)
        display_look(display);
    return 0;
}

/* One plug makes a burst of events, and reading a monitor is slow. */
static void on_hotplug(void *context)
{
    struct display *display = context;
    if (sd_event_source_get_enabled(display->hotplug_timer, NULL) <= 0)
        timer_set(display->hotplug_timer, clock_now() + HOTPLUG_SETTLE_MS);
}

struct display *display_open(sd_event *loop, const struct display_settings *settings,
                             struct display_listener listener)
{
    struct display *display = memory_zeroed(1, sizeof(*display));
    *display = (struct display){
        .loop = loop,
        .settings = *settings,
        .listener = listener,
        .state_timer = timer_new(loop, on_state_timer, display),
        .hotplug_timer = timer_new(loop, on_hotplug_settled, display),
        .hotplug = hotplug_open(loop, "drm", on_hotplug, display),
    };
    timer_set(display->hotplug_timer, NEVER);
    if (!display->hotplug)
        log_warning("display: cannot listen to udev, so a change of monitor may go unnoticed");
    display_look(display);
    return display;
}

void display_close(struct display *display)
{
    display_release(display);
    hotplug_close(display->hotplug);
    sd_event_source_disable_unref(display->hotplug_timer);
    sd_event_source_disable_unref(display->state_timer);
    free(display);
}

void display_configure(struct display *display, const struct display_settings *settings)
{
    const struct display_settings *old = &display->settings;
    bool same = text_equal(old->card, settings->card) &&
                text_equal(old->connector, settings->connector) &&
                old->mode.w == settings->mode.w && old->mode.h == settings->mode.h &&
                old->mode.hz == settings->mode.hz && old->force == settings->force;
    display->settings = *settings;
    if (!same)
        display_look(display);
}

void display_set_asleep(struct display *display, bool asleep)
{
    if (asleep && display->state == DISPLAY_READY) {
        output_power_down(display->output);
        display_enter(display, DISPLAY_ASLEEP, NEVER);
    } else if (!asleep && display->state == DISPLAY_ASLEEP) {
        display_look(display);
    }
}

bool display_is_lit(const struct display *display)
{
    return display->state != DISPLAY_ABSENT;
}

bool display_is_ready(const struct display *display)
{
    return display->state == DISPLAY_READY;
}

bool display_is_blank(const struct display *display)
{
    return display->output && display->output->frames == 0;
}

struct surface display_begin(struct display *display)
{
    display->frame_began = clock_now();
    return output_surface(display->output);
}

void display_present(struct display *display, const struct damage *painted)
{
    bool pending = false;
    int error = output_present(display->output, painted, &pending);
    if (error)
        display_fail(display, "the card refused a frame", error);
    else if (pending)
        display_enter(display, DISPLAY_FLIPPING, clock_now() + FLIP_TIMEOUT_MS);
    else
        display_rest(display);
}
