#include "console.h"
#include "controls.h"
#include "courier.h"
#include "feedback.h"
#include "notice.h"
#include "reloader.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/daemon/daemon.h>
#include <kioskade/display/display.h>
#include <kioskade/display/timer.h>
#include <kioskade/input/input.h>
#include <kioskade/store/health_file.h>

#include <linux/input-event-codes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

enum { EVENTS_A_FRAME = 16, RELOAD_PATIENCE_MS = 5000 };

struct daemon {
    const struct app_options *options;
    sd_event *loop;
    struct app *app;
    struct reloader *reloader;
    millis ready_by; /* NEVER unless systemd waits for the end of a reload */
    struct display *display;
    struct input *input;
    struct feedback *feedback;
    sd_event_source *alarm;
    struct notice notice;
    uint32_t settings_revision;
    bool stopping;
};

static void on_lit(void *context, struct size size, enum rotation mounted, struct size shape)
{
    struct daemon *daemon = context;
    app_set_panel(daemon->app, size, mounted, shape);
}

static void on_display_report(void *context, bool ok, const char *text)
{
    struct daemon *daemon = context;
    app_report(daemon->app, HEALTH_DISPLAY, ok, text);
}

/* These two only wake the loop, which advances the application each time round. */
static int on_alarm(sd_event_source *source, uint64_t time, void *context)
{
    (void)source, (void)time, (void)context;
    return 0;
}

static int on_news(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events, (void)context;
    return 0;
}

static struct input_settings input_settings_of(const struct settings *settings)
{
    struct input_settings input = settings->input;
    /* A grab would keep Ctrl+C from the terminal. */
    input.grab = input.grab && !console_is_attended();
    input.binds_left_button =
        settings_action_for(settings, (struct signal){SIGNAL_KEY, BTN_LEFT}) != ACTION_NONE ||
        binding_has(&settings->access.one_switch, (struct signal){SIGNAL_KEY, BTN_LEFT});
    return input;
}

static void daemon_apply_settings(struct daemon *daemon)
{
    const struct settings *settings = app_settings(daemon->app);
    daemon->settings_revision = app_settings_revision(daemon->app);
    display_configure(daemon->display, &settings->display);
    struct input_settings input = input_settings_of(settings);
    input_configure(daemon->input, &input);
}

static void daemon_follow_settings(struct daemon *daemon)
{
    if (daemon->settings_revision != app_settings_revision(daemon->app))
        daemon_apply_settings(daemon);
}

static void daemon_announce_ready(struct daemon *daemon)
{
    notice_update(&daemon->notice, app_health(daemon->app));
    sd_notify(0, "READY=1");
}

static void daemon_reload(struct daemon *daemon)
{
    sd_notify(0, "RELOADING=1");
    console_take_again();
    reloader_start(daemon->reloader);
    daemon->ready_by = clock_now() + RELOAD_PATIENCE_MS;
}

/* A reload that waits for the disk must not keep `systemctl reload` waiting too. */
static void daemon_end_reload(struct daemon *daemon, millis now)
{
    bool is_busy = reloader_is_busy(daemon->reloader);
    if (daemon->ready_by == NEVER || (is_busy && now < daemon->ready_by))
        return;
    if (is_busy)
        log_warning("the reload is waiting for the disk, and will go on by itself");
    daemon->ready_by = NEVER;
    daemon_announce_ready(daemon);
}

static int on_signal(sd_event_source *source, const struct signalfd_siginfo *info, void *context)
{
    (void)source;
    struct daemon *daemon = context;
    if (info->ssi_signo == SIGHUP)
        daemon_reload(daemon);
    else
        daemon->stopping = true;
    return 0;
}

/* Brings the application and the screen up to date, and sets the alarm for the next change. */
static void daemon_step(struct daemon *daemon)
{
    millis now = clock_now();
    struct pace pace = app_advance(daemon->app, now);
    daemon_follow_settings(daemon);
    feedback_update(daemon->feedback);
    struct display *display = daemon->display;
    display_set_lid(display, input_lid_is_shut(daemon->input));
    /* The screen goes black first, for the panels that cannot be powered down. */
    display_set_asleep(display, app_is_dark(daemon->app) && !app_needs_paint(daemon->app));
    /* New settings may have set another mode. */
    if (display_is_blank(display))
        pace = app_advance(daemon->app, now);
    if (display_is_ready(display) && (display_is_blank(display) || app_needs_paint(daemon->app))) {
        struct surface surface = display_begin(display);
        struct damage painted = {0};
        app_paint(daemon->app, &surface, &painted);
        display_present(display, &painted);
    }
    /* A display that took a frame wakes us for the next. One that had nothing to draw will not. */
    if (pace.animating && display_is_ready(display))
        pace = pace_until(pace, now + display_frame_interval(display));
    daemon_end_reload(daemon, now);
    timer_set(daemon->alarm, pace_until(pace, daemon->ready_by).wake_at);
    console_set_lit(display_is_lit(display));
    notice_update(&daemon->notice, app_health(daemon->app));
}

/* Handles what has happened, rasterising ahead until something does. Returns a negative errno on
 * failure. */
static int daemon_wait(struct daemon *daemon)
{
    int result = sd_event_run(daemon->loop, 0);
    while (result == 0 && display_is_lit(daemon->display) && app_warm(daemon->app))
        result = sd_event_run(daemon->loop, 0);
    while (result == 0)
        result = sd_event_run(daemon->loop, UINT64_MAX);
    /* A frame for each event would leave input waiting, on a slow machine until it overflowed. */
    for (int handled = 1; result > 0 && handled < EVENTS_A_FRAME; handled++)
        result = sd_event_run(daemon->loop, 0);
    return result;
}

/* Whoever signals and then asks for the verdict must not be given the last one. */
static int daemon_hear_reloads(struct daemon *daemon)
{
    sd_event_source *source = NULL;
    int result = sd_event_add_signal(daemon->loop, &source, SIGHUP, on_signal, daemon);
    if (result >= 0)
        result = sd_event_source_set_priority(source, SD_EVENT_PRIORITY_IMPORTANT);
    if (result >= 0)
        result = sd_event_source_set_floating(source, true);
    sd_event_source_unref(source);
    return result;
}

/* Returns a negative errno on failure. The loop owns the sources. */
static int daemon_listen(struct daemon *daemon)
{
    int result = sd_event_new(&daemon->loop);
    if (result >= 0)
        result = sd_event_add_signal(daemon->loop, NULL, SIGTERM, on_signal, daemon);
    if (result >= 0)
        result = sd_event_add_signal(daemon->loop, NULL, SIGINT, on_signal, daemon);
    if (result >= 0)
        result = daemon_hear_reloads(daemon);
    const int news[] = {app_fd(daemon->app), app_files_fd(daemon->app),
                        app_proposal_fd(daemon->app)};
    for (size_t i = 0; result >= 0 && i < COUNT_OF(news); i++)
        result = sd_event_add_io(daemon->loop, NULL, news[i], EPOLLIN, on_news, NULL);
    if (result >= 0)
        result = sd_event_set_watchdog(daemon->loop, true);
    return result;
}

static int on_status_asked(sd_event_source *source, int fd, uint32_t events, void *app)
{
    (void)source, (void)events;
    health_answer(fd, app_health(app));
    return 0;
}

/* NULL if it cannot, and then `status` has only the file. */
static sd_event_source *daemon_hear_status(struct daemon *daemon)
{
    sd_event_source *source = NULL;
    int fd = health_listen(daemon->options->state_dir);
    if (fd < 0)
        return NULL;
    if (sd_event_add_io(daemon->loop, &source, fd, EPOLLIN, on_status_asked, daemon->app) < 0)
        close(fd);
    else
        sd_event_source_set_io_fd_own(source, true);
    return source;
}

static int daemon_serve(struct daemon *daemon)
{
    console_take(daemon->loop);
    if (console_is_attended())
        log_info("Press Ctrl+C to stop.");
    daemon->alarm = timer_new(daemon->loop, on_alarm, NULL);
    struct input_listener listener = controls_listener(daemon->app);
    struct input_settings input = input_settings_of(app_settings(daemon->app));
    daemon->input = input_open(daemon->loop, &input, &listener);
    daemon->display = display_open(daemon->loop, &app_settings(daemon->app)->display,
                                   input_lid_is_shut(daemon->input),
                                   (struct display_listener){daemon, on_lit, on_display_report});
    daemon->feedback = feedback_open(daemon->loop, daemon->app);
    daemon->reloader = reloader_open(daemon->loop, daemon->app, daemon->options);
    struct courier *courier = courier_open(daemon->loop, daemon->app, daemon->options->state_dir);
    sd_event_source *askers = daemon_hear_status(daemon);
    daemon_apply_settings(daemon);
    daemon_step(daemon);
    daemon_announce_ready(daemon);

    int result = 0;
    while ((result = daemon_wait(daemon)) >= 0 && !daemon->stopping)
        daemon_step(daemon);

    sd_notify(0, "STOPPING=1\nSTATUS=Stopping");
    sd_event_source_disable_unref(askers);
    courier_close(courier);
    reloader_close(daemon->reloader);
    feedback_close(daemon->feedback);
    input_close(daemon->input);
    /* In this order, or the console would redraw its text on a card that is still ours. */
    display_close(daemon->display);
    console_give_back();
    sd_event_source_disable_unref(daemon->alarm);
    return result;
}

/* Threads inherit the mask, so this comes before the store starts its own. */
static void signals_block(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGHUP);
    sigaddset(&signals, SIGUSR1); /* the console's */
    sigaddset(&signals, SIGPIPE); /* a log reader that has gone */
    sigprocmask(SIG_BLOCK, &signals, NULL);
}

int daemon_run(const struct app_options *options)
{
    /* Where huge pages are the default, as on a PC, each thread's stack would take 2 MiB, and the
     * gaps in the heap would be filled in. They make no frame faster. */
    prctl(PR_SET_THP_DISABLE, 1L, 0L, 0L, 0L);
    signals_block();
    struct problems problems = {0};
    struct daemon daemon = {
        .options = options,
        .ready_by = NEVER,
        .app = app_open(options, setup_read_for_start(options, &problems), clock_now(), &problems)};
    problems_log(&problems);
    if (!daemon.app)
        return EXIT_FAILURE;

    int result = daemon_listen(&daemon);
    if (result >= 0)
        result = daemon_serve(&daemon);
    if (result < 0)
        log_error("the event loop failed: %s", strerror(-result));
    sd_event_unref(daemon.loop);
    app_close(daemon.app);
    return result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
