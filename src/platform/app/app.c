/* The application's life, settings and health. */
#include "app_private.h"
#include "settings_source.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/games/games.h>
#include <kioskade/store/health_file.h>

#include <stdlib.h>

static const char none_stuck[] = "none is stuck";

static void set_health(struct app *app, enum health_part part, bool ok, const char *text)
{
    app->health.parts[part].ok = ok;
    TEXT_COPY(app->health.parts[part].text, text);
    if (app->options.state_dir)
        health_write(&app->health, app->options.state_dir);
}

static void report_settings(struct app *app, const char *upshot, const struct problems *problems)
{
    char text[sizeof(app->health.parts[0].text)] = "accepted";
    if (problems->errors > 0)
        TEXT_FORMAT(text, "%s: %s", upshot, problems_first_error(problems));
    set_health(app, HEALTH_CONFIG, problems->errors == 0, text);
}

struct app *app_open(const struct app_options *options, millis now, struct problems *problems)
{
    struct app *app = memory_zeroed(1, sizeof(*app));
    app->options = *options;
    if (options->seeded)
        app->random = random_seeded(options->seed);
    bool is_accepted = settings_source_read(options, &app->file, problems);
    if ((is_accepted || options->is_unattended) && font_check_installed(problems))
        app->store = (options->is_unattended ? store_open_or_wait : store_open)(options->state_dir,
                                                                                problems);
    if (!app->store) {
        free(app);
        return NULL;
    }

    const char *upshot = "a game is left out";
    if (is_accepted) {
        settings_source_keep(options);
    } else {
        upshot = settings_source_fall_back(options, &app->file)
                     ? "running on the last good settings"
                     : "no settings to run on";
        log_warning("config: %s", upshot);
    }

    app_open_desk(app);
    app_apply_overrides(app);
    app->cabinet =
        cabinet_open(&app->settings, app->store, &app->random, &app->desk, now, problems);
    app->renderer = renderer_create();
    app_set_panel(app, (struct size){1920, 1080}, ROTATION_0);
    set_health(app, HEALTH_SWITCHES, true, none_stuck);
    set_health(app, HEALTH_STATE, true, "saving");
    app_report_store(app);
    report_settings(app, upshot, problems);
    return app;
}

void app_close(struct app *app)
{
    if (!app)
        return;
    cabinet_close(app->cabinet);
    renderer_destroy(app->renderer);
    store_close(app->store);
    free(app->warming);
    free(app);
}

bool app_reload(struct app *app, millis now, struct problems *problems)
{
    struct settings fresh;
    if (!settings_source_read(&app->options, &fresh, problems) || !games_check(&fresh, problems)) {
        report_settings(app, "reload refused", problems);
        return false;
    }
    settings_source_keep(&app->options);
    app->file = fresh;
    app_apply_overrides(app);
    app->revision++;
    cabinet_reconfigure(app->cabinet, now, problems);
    app_fit_panel(app);
    report_settings(app, "a game is left out", problems);
    return true;
}

const struct settings *app_settings(const struct app *app)
{
    return &app->settings;
}

uint32_t app_settings_revision(const struct app *app)
{
    return app->revision;
}

void app_report(struct app *app, enum health_part part, bool ok, const char *text)
{
    const struct health_report *report = &app->health.parts[part];
    if (report->ok == ok && text_equal(report->text, text))
        return;
    log_line(ok ? LOG_LEVEL_INFO : LOG_LEVEL_WARNING, "%s: %s", health_part_name(part), text);
    set_health(app, part, ok, text);
}

const struct health *app_health(const struct app *app)
{
    return &app->health;
}

int app_fd(const struct app *app)
{
    return store_fd(app->store);
}

bool app_settle(struct app *app)
{
    bool settled_any = store_drain(app->store);
    if (settled_any)
        app_report_store(app);
    return settled_any;
}

struct pace app_advance(struct app *app, millis now)
{
    if (store_dispatch(app->store))
        app_report_store(app);
    app_follow_store(app, now);
    struct pace pace = cabinet_advance(app->cabinet, now);
    char stuck[128];
    cabinet_describe_stuck(app->cabinet, now, stuck, sizeof(stuck));
    app_report(app, HEALTH_SWITCHES, !stuck[0], stuck[0] ? stuck : none_stuck);
    return app_draw_cursor(app, pace, now);
}

uint32_t app_take_sounds(struct app *app)
{
    return cabinet_take_sounds(app->cabinet);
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
    cabinet_press(app->cabinet, action, now);
}

void app_set_buttons(struct app *app, enum button_family family)
{
    cabinet_set_buttons(app->cabinet, family);
}

bool app_go_to(struct app *app, const char *name, millis now)
{
    return cabinet_go_to(app->cabinet, name, now);
}

bool app_offers(const struct app *app, const char *name)
{
    return cabinet_offers(app->cabinet, name);
}

void app_dump(struct app *app, FILE *out)
{
    cabinet_dump(app->cabinet, &app->transform, out);
}
