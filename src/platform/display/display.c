/*
 * ABSENT    no screen. It looks on udev's word, and every second besides, because nothing
 *           announces that another program has let go of a card.
 * READY     lit, and able to take a frame. No timer runs.
 * HOLDING   a frame is painted, and waits for its turn.
 * FLIPPING  it is with the card, which has FLIP_TIMEOUT_MS to show it.
 * ASLEEP    powered down. Monitors on standby come and go, so it listens to nothing.
 *
 * The card stays open while monitors change, since its last close brings the console back. Any
 * failure closes it and goes back to ABSENT.
 */
#include "mode.h"
#include "pacer.h"
#include "probe.h"
#include "timing.h"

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
#include <unistd.h>

enum { LOOK_INTERVAL_MS = 1000, FLIP_TIMEOUT_MS = 2000, HOTPLUG_SETTLE_MS = 100 };

/* A monitor that is leaving standby may read as unplugged. */
enum { WAKING_MS = 2000 };

enum display_state {
    DISPLAY_ABSENT,
    DISPLAY_READY,
    DISPLAY_HOLDING,
    DISPLAY_FLIPPING,
    DISPLAY_ASLEEP
};

struct display {
    sd_event *loop;
    struct display_settings settings;
    struct display_listener listener;
    enum display_state state;
    struct output *output;
    struct card held; /* the one that was lit last */
    bool lid_is_shut;
    struct pacer pacer;
    struct damage painted; /* of the frame that is held */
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
    TEXT_FORMAT(why, "%s%s%s", what, error ? ": " : "", error ? strerror(error) : "");
    display_wait(display, why);
    card_close(&display->held);
}

static void display_flip(struct display *display)
{
    bool pending = false;
    int error = output_present(display->output, &display->painted, &pending);
    if (display->painted.count > 0)
        pacer_handed_over(&display->pacer, clock_now() * 1000);
    if (error)
        display_fail(display, "the card refused a frame", error);
    else if (pending)
        display_enter(display, DISPLAY_FLIPPING, clock_now() + FLIP_TIMEOUT_MS);
    else
        display_enter(display, DISPLAY_READY, NEVER);
}

/* The only events that we ask a card for are finished flips, and one at a time. */
static int read_flip(int fd, struct drm_event_vblank *flip)
{
    return read(fd, flip, sizeof(*flip)) < 0 ? errno : 0;
}

static int on_card_event(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source;
    struct display *display = context;
    struct drm_event_vblank flip = {0};
    int error = events & (EPOLLERR | EPOLLHUP) ? ENODEV : read_flip(fd, &flip);
    if (error && error != EAGAIN) {
        display_fail(display, "the card stopped answering", error);
    } else if (!error && display->state == DISPLAY_FLIPPING) {
        pacer_shown(&display->pacer, flip.sequence, (int64_t)flip.tv_sec * 1000000 + flip.tv_usec);
        display_enter(display, DISPLAY_READY, NEVER);
    }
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
    display->listener.lit(display->listener.context, surface.size, output->mounted, output->shape);
    display->listener.report(display->listener.context, as_asked, text);
}

static struct probe_terms display_terms(const struct display *display)
{
    return (struct probe_terms){&display->settings, display->lid_is_shut, &display->held};
}

static void display_look(struct display *display)
{
    display_release(display);
    char why[600];
    struct probe_terms terms = display_terms(display);
    display->output = probe_outputs(&terms, why, sizeof(why));
    /* Only a card that is still there, and is lit or may be again, is worth holding. */
    struct card before = display->held;
    card_share(&display->held, display->output ? &display->output->card : &before);
    card_close(&before);
    if (!display->output) {
        display_wait(display, why);
        return;
    }
    /* A flip from before the mode was set would pass for the first frame's. */
    read_flip(display->output->card.fd, &(struct drm_event_vblank){0});
    display->pacer = pacer_make(timing_period_us(&display->output->mode));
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
        display_fail(display, "the card never showed the last frame", 0);
    else
        display_flip(display);
    return 0;
}

static int on_hotplug_settled(sd_event_source *source, uint64_t time, void *context)
{
    (void)source, (void)time;
    struct display *display = context;
    if (display->state == DISPLAY_ASLEEP)
        return 0;
    const char *trouble = display->output ? output_trouble(display->output) : NULL;
    struct probe_terms terms = display_terms(display);
    if (display->output && !trouble && probe_first_choice(&terms) != display->output->first_choice)
        trouble = "another screen now comes first";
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
                             bool lid_is_shut, struct display_listener listener)
{
    struct display *display = memory_zeroed(1, sizeof(*display));
    *display = (struct display){
        .loop = loop,
        .settings = *settings,
        .listener = listener,
        .held = {.fd = -1},
        .lid_is_shut = lid_is_shut,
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
    card_close(&display->held);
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

void display_set_lid(struct display *display, bool is_shut)
{
    if (is_shut != display->lid_is_shut)
        on_hotplug(display);
    display->lid_is_shut = is_shut;
}

void display_set_asleep(struct display *display, bool asleep)
{
    if (asleep && display->state == DISPLAY_READY) {
        output_set_power(display->output, false);
        display_enter(display, DISPLAY_ASLEEP, NEVER);
    } else if (!asleep && display->state == DISPLAY_ASLEEP) {
        output_set_power(display->output, true);
        display_enter(display, DISPLAY_READY, NEVER);
        timer_set(display->hotplug_timer, clock_now() + WAKING_MS);
    }
}

millis display_frame_interval(const struct display *display)
{
    return display->pacer.interval / 1000;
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

struct surface display_begin(const struct display *display)
{
    return output_surface(display->output);
}

void display_present(struct display *display, const struct damage *painted)
{
    display->painted = *painted;
    millis earliest = (pacer_earliest(&display->pacer) + 999) / 1000;
    if (painted->count > 0 && clock_now() < earliest)
        display_enter(display, DISPLAY_HOLDING, earliest);
    else
        display_flip(display);
}
