#pragma once

#include "cabinet/cabinet_private.h"
#include "platform/app/app_private.h"
#include "unit.h"

#include <kioskade/base/text.h>

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static inline struct setup *setup_from(const char *ini)
{
    int file = memfd_create("kioskade.ini", MFD_CLOEXEC);
    assert_int_equal(write(file, ini, strlen(ini)), strlen(ini));
    char path[64];
    TEXT_FORMAT(path, "/proc/self/fd/%d", file);
    struct problems problems = {0};
    struct setup *setup = setup_read_for_reload(&(struct app_options){.config_path = path},
                                                &(struct ledger){0}, &problems);
    close(file);
    assert_string_equal(problems_first_error(&problems), "");
    return setup;
}

/* With its state in memory. */
static inline struct app *open_app(const char *ini, uint64_t seed)
{
    struct app *app = app_open(&(struct app_options){.seeded = true, .seed = seed}, setup_from(ini),
                               0, &(struct problems){0});
    assert_non_null(app);
    return app;
}

/* A game's name in `games`, or else the screen's own. */
static inline const char *place_of(const struct app *app)
{
    struct screen top = router_top(&app->cabinet->router);
    const struct instance *game = shelf_behind(&app->cabinet->shelf, top);
    return game ? game->host.game->name : top.type->name;
}

static inline int64_t meter(const struct app *app, const char *id, const char *name)
{
    return ledger_number(store_ledger(app->store), ledger_key("meter", id, name).text, 0);
}

static inline void assert_books_balance(const struct app *app)
{
    const struct ledger *ledger = store_ledger(app->store);
    const struct cabinet_settings *settings = &app->settings.cabinet;
    int64_t bought = meter(app, CABINET_ID, "credits_bought");
    int64_t bonus = meter(app, CABINET_ID, "bonus_credits");
    assert_true(bonus * app->settings.coins.bonus_every <=
                meter(app, CABINET_ID, "coins") * app->settings.coins.bonus_credits);
    int64_t spent = meter(app, CABINET_ID, "credits_spent");
    assert_int_equal(meter(app, CABINET_ID, "coins"),
                     bought * settings->coins_per_credit + ledger_number(ledger, "coin_part", 0));
    assert_int_equal(ledger_number(ledger, "credits", 0),
                     bought + bonus + meter(app, CABINET_ID, "service_credits") - spent -
                         meter(app, CABINET_ID, "credits_cleared"));

    /* A game with no purse has none of these, and so agrees too. */
    int64_t games = 0;
    for (size_t i = 0; i < app->setup->lineup.count; i++) {
        const char *id = app->setup->lineup.games[i].id;
        int64_t balance = ledger_number(ledger, ledger_key("game", id, "balance").text, 0);
        assert_true(balance >= 0);
        assert_int_equal(balance, meter(app, id, "granted") + meter(app, id, "won") +
                                      meter(app, id, "cheat_won") - meter(app, id, "wagered") -
                                      meter(app, id, "discarded"));
        games += meter(app, id, "games") + meter(app, id, "top_ups");
    }
    assert_int_equal(spent, settings->play == PLAY_COIN ? games : 0);
}
