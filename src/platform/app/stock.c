/* Putting a setup in force: at the start, after a reload or a proposal, and once a state opens that
 * could not. */
#include "app_private.h"

#include <kioskade/base/log.h>
#include <kioskade/base/text.h>

static void report_settings(struct app *app, const char *upshot, const char *fault)
{
    char text[sizeof(app->health.parts[0].text)] = TR_LATER("accepted");
    if (*fault)
        TEXT_FORMAT(text, "%s: %s", upshot, fault);
    app_set_health(app, HEALTH_CONFIG, !*fault, text);
}

static void accept(struct app *app, const struct setup *setup)
{
    if (setup->ini)
        store_keep_file(app->store, LAST_GOOD_FILE, setup->ini, setup->ini_size);
    report_settings(app, setup->upshot, setup->fault);
}

static void open_games(struct app *app, millis now)
{
    app_apply_overrides(app);
    calendar_choose_zone(app->settings.cabinet.time_zone);
    cabinet_stock(app->cabinet, &app->setup->lineup, app->setup->fault, now);
    app_fit_panel(app);
    app_match_games_to_settings(app);
}

void app_stock(struct app *app, millis now)
{
    if (*app->setup->fault)
        log_warning("config: %s", app->setup->upshot);
    accept(app, app->setup);
    open_games(app, now);
}

void app_expect_reload(struct app *app)
{
    app->health.awaits_verdict = true;
}

void app_reload(struct app *app, struct setup *setup, const struct problems *problems)
{
    app->health.awaits_verdict = false;
    problems_log(problems);
    if (!setup) {
        log_warning("the new settings were refused; the running ones stay");
        report_settings(app, "reload refused", problems_first_error(problems));
        return;
    }
    accept(app, setup);
    setup_free(app->incoming);
    app->proposal.is_outdated = true;
    app->incoming = setup;
}

bool app_is_reloading(const struct app *app)
{
    return app->incoming || app->proposal.setup;
}

void app_follow_setup(struct app *app, millis now)
{
    if ((!app->incoming && !store_can_resume(app->store)) ||
        !cabinet_clear_shelf(app->cabinet, now))
        return;
    if (store_can_resume(app->store))
        store_resume(app->store);
    if (app->incoming) {
        if (!text_equal(app->setup->fault, app->incoming->fault))
            report_settings(app, app->incoming->upshot, app->incoming->fault);
        app_adopt_files(app, app->incoming);
        setup_free(app->setup);
        app->setup = app->incoming;
        app->incoming = NULL;
        if (app->proposal.receipt == RECEIPT_NONE)
            log_info("settings reloaded");
    }
    app->revision++;
    open_games(app, now);
    if (app->proposal.receipt != RECEIPT_NONE) {
        app->desk.proposal = app->proposal.receipt;
        app->desk.refusal[0] = '\0';
        app->proposal.receipt = RECEIPT_NONE;
    }
}
