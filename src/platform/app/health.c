/* Keeping the cabinet's health, and the parts of it that no device reports. */
#include "app_private.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/store/health_file.h>

void app_set_health(struct app *app, enum health_part part, bool ok, const char *text)
{
    app->health.parts[part].ok = ok;
    TEXT_COPY(app->health.parts[part].text, text);
    if (app->health_writer)
        health_writer_post(app->health_writer, &app->health, app->options.state_dir);
}

void app_report(struct app *app, enum health_part part, bool ok, const char *text)
{
    const struct health_report *report = &app->health.parts[part];
    if (report->ok == ok && text_equal(report->text, text))
        return;
    log_line(ok ? LOG_LEVEL_INFO : LOG_LEVEL_WARNING, "%s: %s", health_part_name(part), text);
    app_set_health(app, part, ok, text);
}

const struct health *app_health(const struct app *app)
{
    return &app->health;
}

static const char none_stuck[] = TR_LATER("none is stuck"), saving[] = TR_LATER("saving"),
                  clock_set[] = TR_LATER("set");

void app_open_health(struct app *app)
{
    if (app->options.state_dir)
        app->health_writer = health_writer_open();
    app_set_health(app, HEALTH_SWITCHES, true, none_stuck);
    app_set_health(app, HEALTH_STATE, true, saving);
    app_set_health(app, HEALTH_CLOCK, true, clock_set);
}

static void report_switches(struct app *app, millis now)
{
    char stuck[256];
    cabinet_describe_stuck(app->cabinet, now, stuck, sizeof(stuck));
    app_report(app, HEALTH_SWITCHES, !stuck[0], stuck[0] ? stuck : none_stuck);
}

static void report_state(struct app *app)
{
    const char *trouble = cabinet_disk_trouble(app->cabinet);
    int64_t count = trouble ? cabinet_coins_waiting(app->cabinet) : 0;
    char coins[64] = "";
    if (count > 0)
        TEXT_FORMAT(coins, count == 1 ? "%s coin is waiting for it" : "%s coins are waiting for it",
                    figure_count(count).text);
    const struct store_warnings *warnings = store_warnings(app->store);
    const char *const news[] = {trouble, coins, warnings->restored, warnings->volatility,
                                warnings->backup};
    char text[sizeof(app->health.parts[0].text)] = "";
    for (size_t i = 0; i < COUNT_OF(news); i++)
        if (news[i] && news[i][0])
            TEXT_APPEND(text, "%s%s", text[0] ? "; " : "", news[i]);
    app_report(app, HEALTH_STATE, !text[0], text[0] ? text : saving);
}

static void report_clock(struct app *app, millis now)
{
    if (calendar_is_unset(&app->calendar, now))
        app_report(
            app, HEALTH_CLOCK, false,
            app->settings.schedule.count
                ? "not set, so the cabinet stays open at all hours; set it in the service menu"
                : "not set, so plays and scores get wrong dates; set it in the service menu");
    else
        app_report(app, HEALTH_CLOCK, true, clock_set);
}

void app_follow_health(struct app *app, millis now)
{
    report_switches(app, now);
    report_state(app);
    report_clock(app, now);
}
