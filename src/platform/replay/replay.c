#include "script.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/replay/replay.h>

#include <cairo.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { STEP_LIMIT = 10000000, DRAG_MOVES = 8 };

struct replay {
    struct script script;
    struct problems *problems;
    struct setup *setup; /* the application's, once it has started */
    struct app *app;
    struct errand_runner stick;
    millis now;
    enum player_seat player; /* whose finger and board the lines work */
    struct pace pace;
    struct surface surface;
};

/* Lets every commit and decoder finish that can, and whatever follows from it. */
static void settle(struct replay *replay)
{
    app_settle(replay->app);
    do
        replay->pace = app_advance(replay->app, replay->now);
    while (app_settle_files(replay->app, false) || app_settle(replay->app));
}

static void wait_for(struct replay *replay, millis duration)
{
    millis end = replay->now + duration;
    while (replay->now < end) {
        millis next = replay->pace.wake_at > replay->now ? replay->pace.wake_at : replay->now + 1;
        replay->now = next < end ? next : end;
        settle(replay);
    }
}

static void touch(struct replay *replay, enum touch_phase phase, struct point at)
{
    struct size panel = replay->script.panel;
    app_touch_for(replay->app, replay->player, phase, (at.x + 0.5) / panel.w,
                  (at.y + 0.5) / panel.h, replay->now);
}

static void drag(struct replay *replay, struct point from, struct point to)
{
    touch(replay, TOUCH_DOWN, from);
    for (int32_t i = 1; i <= DRAG_MOVES; i++)
        touch(replay, TOUCH_MOVE,
              (struct point){from.x + (to.x - from.x) * i / DRAG_MOVES,
                             from.y + (to.y - from.y) * i / DRAG_MOVES});
    touch(replay, TOUCH_UP, to);
}

#define FAIL(replay, step, ...)                                                                    \
    (problems_error((replay)->problems, (replay)->script.name, (step)->line, __VA_ARGS__), false)

/* Works the first switch that is bound to the action, as a button board would. */
static bool send_edge(struct replay *replay, const struct step *step)
{
    const struct binding *binding = &app_settings(replay->app)->buttons[step->action];
    if (binding->count == 0)
        return FAIL(replay, step, "no button is bound to %s; bind one, or use `press`",
                    action_name(step->action));
    struct signal_event event = {replay->player, binding->signals[0], step->verb == VERB_HOLD,
                                 replay->now, false};
    app_signal(replay->app, &event, replay->now);
    return true;
}

static bool save_picture(struct replay *replay, const struct step *step)
{
    struct surface *surface = &replay->surface;
    if (!surface->pixels)
        surface->pixels = memory_zeroed((size_t)surface->size.h, surface->pitch);
    app_settle_files(replay->app, true);
    settle(replay);
    struct damage painted;
    app_paint(replay->app, surface, &painted);
    surface->age = 1;

    cairo_surface_t *image = cairo_image_surface_create_for_data(
        surface->pixels, CAIRO_FORMAT_RGB24, surface->size.w, surface->size.h, (int)surface->pitch);
    bool saved = cairo_surface_write_to_png(image, step->text) == CAIRO_STATUS_SUCCESS;
    int cause = errno;
    cairo_surface_destroy(image);
    return saved || FAIL(replay, step, "cannot write %s (%s); name a file in a writable folder",
                         step->text, strerror(cause));
}

/* The name as the cabinet has it; letter case matters only between two machines. NULL if none. */
static const char *find_place(struct replay *replay, const struct step *step)
{
    const struct lineup *lineup = replay->app ? app_lineup(replay->app) : &replay->setup->lineup;
    const char *found = strcasecmp(step->text, LOBBY_NAME) == 0 ? LOBBY_NAME : NULL;
    char all[512] = LOBBY_NAME;
    for (const struct game *game = lineup->games; game < lineup->games + lineup->count; game++) {
        if (text_equal(game->name, step->text) ||
            (!found && strcasecmp(game->name, step->text) == 0))
            found = game->name;
        TEXT_APPEND(all, ", %s", game->name);
    }
    if (!found)
        (void)FAIL(replay, step,
                   "%s is not on this cabinet; list it in [cabinet] games, and mend whatever "
                   "check-config reports. The choices are %s",
                   step->text, all);
    return found;
}

static bool open_place(struct replay *replay, const struct step *step)
{
    const char *name = find_place(replay, step);
    return name && app_go_to(replay->app, name, replay->now);
}

static bool perform(struct replay *replay, const struct step *step)
{
    switch (step->verb) {
    case VERB_OPEN:
        return open_place(replay, step);
    case VERB_DISK:
        app_stall_disk(replay->app, step->stalls);
        return true;
    case VERB_CLOCK:
        app_set_calendar(replay->app, calendar_from_local(&step->local_time), replay->now);
        return true;
    case VERB_PLAYER:
        replay->player = (enum player_seat)(step->player - 1);
        return true;
    case VERB_PRESS:
        app_press_on(replay->app, replay->player, step->action, replay->now);
        return true;
    case VERB_HOLD:
    case VERB_RELEASE:
        return send_edge(replay, step);
    case VERB_ON:
    case VERB_OFF:
        app_signal(replay->app,
                   &(struct signal_event){replay->player, step->signal, step->verb == VERB_ON,
                                          replay->now, false},
                   replay->now);
        return true;
    case VERB_TAP:
        touch(replay, TOUCH_DOWN, step->from);
        touch(replay, TOUCH_UP, step->from);
        return true;
    case VERB_DRAG:
        drag(replay, step->from, step->to);
        return true;
    case VERB_WAIT:
        wait_for(replay, step->duration);
        return true;
    case VERB_SHOT:
        return save_picture(replay, step);
    case VERB_BUTTONS:
        app_set_buttons(replay->app, step->buttons);
        return true;
    case VERB_DUMP:
        app_dump(replay->app, stdout);
        return fflush(stdout) == 0 || FAIL(replay, step, "cannot print (%s)", strerror(errno));
    default: {
        static const enum touch_phase phases[] = {TOUCH_DOWN, TOUCH_MOVE, TOUCH_UP, TOUCH_CANCEL};
        touch(replay, phases[step->verb - VERB_TOUCH], step->from);
        return true;
    }
    }
}

static bool play(struct replay *replay, const struct step *step)
{
    bool ok = perform(replay, step);
    settle(replay);
    return ok;
}

static bool read_setup(struct replay *replay, const struct app_options *options)
{
    replay->setup = setup_read_for_start(options, replay->problems);
    if (!replay->setup)
        return false;
    /* What did not stop the cabinet does not stop the script. */
    problems_log(replay->problems);
    *replay->problems = (struct problems){0};
    return true;
}

static void run_errand(void *context, const struct errand *errand, struct errand_report *report,
                       millis now)
{
    const struct replay *replay = context;
    if (errand_uses_stick(errand->kind))
        replay->stick.start(replay->stick.context, errand, report, now);
    if (errand->kind != ERRAND_SET_CLOCK)
        return;
    app_set_calendar(replay->app, errand->unix_seconds, now);
    report->outcome = OUTCOME_DONE;
}

static bool start(struct replay *replay, const struct app_options *options)
{
    replay->app = app_open(options, replay->setup, replay->now, replay->problems);
    if (!replay->app) {
        replay->setup = NULL;
        return false;
    }
    app_set_errand_runner(replay->app, (struct errand_runner){run_errand, replay});
    app_set_panel(replay->app, replay->script.panel, ROTATION_0, (struct size){0});
    settle(replay);
    return true;
}

static void play_as_read(struct replay *replay, const struct app_options *options)
{
    struct step step;
    for (bool ok = read_setup(replay, options) && start(replay, options);
         ok && script_next(&replay->script, &step, replay->problems); free(step.text))
        ok = play(replay, &step);
}

static void check_then_play(struct replay *replay, const struct app_options *options)
{
    struct step *steps = NULL;
    size_t count = 0;
    for (struct step step;
         replay->problems->errors == 0 && script_next(&replay->script, &step, replay->problems);) {
        if ((count & (count - 1)) == 0)
            steps = memory_resize(steps, 2 * count, sizeof(*steps));
        steps[count++] = step;
        if (count > STEP_LIMIT)
            (void)FAIL(replay, &step, "there are over %d commands; pipe the script to `-`",
                       STEP_LIMIT);
    }

    bool ok = replay->problems->errors == 0 && read_setup(replay, options);
    for (size_t i = 0; ok && i < count; i++)
        ok = steps[i].verb != VERB_OPEN || find_place(replay, &steps[i]);
    ok = ok && start(replay, options);
    for (size_t i = 0; i < count; i++) {
        ok = ok && play(replay, &steps[i]);
        free(steps[i].text);
    }
    free(steps);
}

bool replay_run(const struct app_options *options, const char *script, struct size panel,
                struct errand_runner stick, struct problems *problems)
{
    struct replay replay = {
        .stick = stick,
        .script = {stdin, "stdin", panel, 0},
        .problems = problems,
        .surface = {.size = panel, .pitch = (size_t)panel.w * 4, .format = PIXELS_XRGB8888},
    };
    if (text_equal(script, "-")) {
        play_as_read(&replay, options);
    } else if ((replay.script.file = fopen(script, "re"))) {
        replay.script.name = script;
        check_then_play(&replay, options);
        fclose(replay.script.file);
    } else {
        problems_error(problems, script, 0,
                       "cannot be read (%s); name a script, or - for standard input",
                       strerror(errno));
    }
    if (!replay.app)
        setup_free(replay.setup);
    app_close(replay.app);
    free(replay.surface.pixels);
    return problems->errors == 0;
}
