/* Passes the service menu's errands to the back end. */
#include "app_private.h"

void app_ask_errand(struct desk *desk, const struct errand *errand, millis now)
{
    const struct errand_runner *runner = &((struct app *)desk)->errand_runner;
    desk->errand = (struct errand_report){.kind = errand->kind, .outcome = OUTCOME_NO_HELPER};
    if (runner->start)
        runner->start(runner->context, errand, &desk->errand, now);
}

void app_set_errand_runner(struct app *app, struct errand_runner runner)
{
    app->errand_runner = runner;
}
