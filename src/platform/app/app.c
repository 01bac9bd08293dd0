/* The application's life, and what it passes on to the cabinet. */
#include "app_private.h"

#include <kioskade/base/mailbox.h>
#include <kioskade/base/memory.h>

#include <stdlib.h>

struct app *app_open(const struct app_options *options, struct setup *setup, millis now,
                     struct problems *problems)
{
    struct store *store = NULL;
    if (setup && typecase_check_any(assets_typecase(setup->lineup.assets), problems))
        store = (options->is_unattended ? store_open_or_wait : store_open)(options->state_dir,
                                                                           problems);
    if (!store) {
        setup_free(setup);
        return NULL;
    }
    struct app *app = memory_zeroed(1, sizeof(*app));
    app->options = *options;
    app->setup = setup;
    app->store = store;
    if (options->seeded)
        app->random = random_seeded(options->seed);
    app->panel = (struct size){1920, 1080};
    app->renderer = renderer_create();
    app_open_health(app);
    app->loader = loader_open();
    app_adopt_files(app, setup);
    app_open_desk(app);
    app_open_proposals(app);
    app->cabinet = cabinet_open(
        (struct cabinet_parts){&app->settings, store, &app->random, &app->calendar, &app->desk},
        now);
    app_stock(app, now);
    app_follow_health(app, now);
    return app;
}

void app_close(struct app *app)
{
    if (!app)
        return;
    app_close_proposals(app);
    cabinet_close(app->cabinet);
    if (app->health_writer)
        mailbox_close(app->health_writer);
    renderer_destroy(app->renderer);
    store_close(app->store);
    loader_close(app->loader);
    setup_free(app->setup);
    setup_free(app->incoming);
    free(app->warming);
    free(app);
}

const struct settings *app_settings(const struct app *app)
{
    return &app->settings;
}

const struct lineup *app_lineup(const struct app *app)
{
    return &app->setup->lineup;
}

uint32_t app_settings_revision(const struct app *app)
{
    return app->revision;
}

int app_fd(const struct app *app)
{
    return store_fd(app->store);
}

bool app_settle(struct app *app)
{
    if (app->health_writer)
        mailbox_settle(app->health_writer);
    if (app->proposal.setup)
        mailbox_settle(app->proposal.mailbox);
    return store_drain(app->store) || app->proposal.setup;
}

void app_stall_disk(struct app *app, bool is_stalled)
{
    store_hold(app->store, is_stalled);
}

void app_set_calendar(struct app *app, int64_t unix_seconds, millis now)
{
    app->calendar = calendar_set_to(unix_seconds, now);
}

struct pace app_advance(struct app *app, millis now)
{
    store_dispatch(app->store);
    app_follow_proposal(app);
    app_follow_setup(app, now);
    app_follow_files(app);
    struct pace pace = cabinet_advance(app->cabinet, now);
    app_follow_health(app, now);
    return app_draw_cursor(app, pace, now);
}

struct cues app_take_sounds(struct app *app)
{
    return cabinet_take_sounds(app->cabinet);
}

void app_set_sound_outputs(struct app *app, const struct sound_outputs *outputs)
{
    app->desk.outputs = *outputs;
}

uint32_t app_lamps(const struct app *app)
{
    return cabinet_lamps(app->cabinet);
}

void app_signal(struct app *app, const struct signal_event *event, millis now)
{
    cabinet_signal(app->cabinet, event, now);
}

void app_device_gone(struct app *app, uint32_t device)
{
    cabinet_device_gone(app->cabinet, device);
}

void app_press(struct app *app, enum action action, millis now)
{
    app_press_on(app, 0, action, now);
}

void app_press_on(struct app *app, uint32_t device, enum action action, millis now)
{
    cabinet_press(app->cabinet, device, action, now);
}

void app_set_buttons(struct app *app, enum button_family family)
{
    cabinet_set_buttons(app->cabinet, family);
}

void app_set_touch(struct app *app, bool has_touch)
{
    cabinet_set_touch(app->cabinet, has_touch);
}

bool app_go_to(struct app *app, const char *name, millis now)
{
    return cabinet_go_to(app->cabinet, name, now);
}

void app_dump(struct app *app, FILE *out)
{
    cabinet_dump(app->cabinet, &app->transform, out);
}
