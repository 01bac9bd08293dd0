/* The service menu's changes, laid over the file's settings. */
#include "app_private.h"

#include <kioskade/base/log.h>
#include <kioskade/config/overrides.h>

#include <string.h>

static struct app *app_of(struct desk *desk)
{
    return (struct app *)desk;
}

static void try_out(struct desk *desk, const struct settings *settings)
{
    struct app *app = app_of(desk);
    const struct display_settings *old = &app->settings.display, *new = &settings->display;
    bool moves = old->rotation != new->rotation ||
                 memcmp(&old->margins, &new->margins, sizeof(old->margins)) != 0;
    app->settings = *settings;
    app->revision++;
    cabinet_label_buttons(app->cabinet);
    if (moves)
        app_fit_panel(app);
}

static void keep(struct desk *desk, struct change *change)
{
    struct app *app = app_of(desk);
    app->kept = app->settings;
    overrides_save(desk->file, &app->kept, change);
}

static void undo(struct desk *desk)
{
    try_out(desk, &app_of(desk)->kept);
}

void app_open_desk(struct app *app)
{
    app->desk = (struct desk){.health = &app->health,
                              .transform = &app->transform,

                              .ask = app_ask_errand,
                              .try_out = try_out,
                              .keep = keep,
                              .undo = undo};
}

void app_apply_overrides(struct app *app)
{
    struct change outdated = {0};
    app->desk.file = &app->setup->settings;
    overrides_apply(app->desk.file, store_ledger(app->store), store_private_text(app->store),
                    &app->kept, &outdated);
    app->settings = app->kept;
    for (size_t i = 0; i < outdated.count; i++)
        log_info("config: %s was edited, and replaces the service menu's value",
                 strchr(outdated.edits[i].entry.key, '.') + 1);
    store_submit(app->store, &outdated, NULL);
}
