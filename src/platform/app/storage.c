/* The saved state's health, and taking up a state that could not be opened at start. */
#include "app_private.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

void app_report_store(struct app *app)
{
    struct store_warnings warnings = {0};
    if (app->options.state_dir)
        warnings = store_read_warnings(app->options.state_dir);
    const char *const news[] = {
        store_fault(app->store),
        warnings.restored,
        warnings.volatility,
        store_backup_has_failed(app->store) ? "the last automatic backup failed; see the log"
                                            : NULL,
    };
    char text[sizeof(app->health.parts[0].text)] = "";
    for (size_t i = 0; i < COUNT_OF(news); i++)
        if (news[i] && news[i][0])
            TEXT_APPEND(text, "%s%s", text[0] ? "; " : "", news[i]);
    app_report(app, HEALTH_STATE, !text[0], text[0] ? text : "saving");
}

void app_follow_store(struct app *app, millis now)
{
    if (!store_can_resume(app->store))
        return;
    cabinet_resume(app->cabinet, now);
    /* Settings made in the service menu are in the state too. */
    struct problems problems = {0};
    app_apply_overrides(app);
    app->revision++;
    cabinet_reconfigure(app->cabinet, now, &problems);
    app_fit_panel(app);
    problems_log(&problems);
    app_report_store(app);
}
