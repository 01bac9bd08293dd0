/* The service menu's changes, laid over the file's settings. */
#include "app_private.h"

#include <kioskade/base/log.h>
#include <kioskade/config/overrides.h>

#include <stdlib.h>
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

static void save_secrets(struct app *app, const struct settings *settings)
{
    char *text = overrides_save_secrets(app->desk.file, settings, store_private_text(app->store));
    store_keep_private(app->store, text);
    free(text);
}

void app_save_overrides(struct app *app, const struct settings *settings, struct change *change)
{
    overrides_save(app->desk.file, settings, change);
    save_secrets(app, settings);
}

static void keep(struct desk *desk, struct change *change)
{
    struct app *app = app_of(desk);
    app->kept = app->settings;
    app_save_overrides(app, &app->kept, change);
    app_match_games_to_settings(app);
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
                              .propose = app_propose,
                              .undo = undo};
}

void app_copy_overrides(const struct app *app, struct ledger *copy)
{
    overrides_copy(store_ledger(app->store), copy);
}

/* Else a cabinet that lost its file would let any passer-by set it up. */
static void note_if_set_up(struct app *app, struct change *change)
{
    bool asks = app->options.asks_how_to_set_up && !store_is_waiting(app->store);
    app->desk.is_new = asks && !settings_file(app->desk.file);
    if (asks && !app->desk.is_new && !ledger_find(store_ledger(app->store), SET_UP_KEY))
        change_set_text(change, SET_UP_KEY, "by a file");
}

void app_apply_overrides(struct app *app)
{
    struct change outdated = {0};
    app->desk.file = &app->setup->settings;
    app->desk.offers = app->setup->offers;
    overrides_apply(app->desk.file, store_ledger(app->store), store_private_text(app->store),
                    &app->kept, &outdated);
    app->settings = app->kept;
    for (size_t i = 0; i < outdated.count; i++)
        log_info("config: %s was edited, and replaces the service menu's value",
                 strchr(outdated.edits[i].entry.key, '.') + 1);
    if (overrides_any_secret_lost(app->desk.file, store_private_text(app->store)))
        save_secrets(app, &app->kept);
    note_if_set_up(app, &outdated);
    store_submit(app->store, &outdated, NULL);
}
