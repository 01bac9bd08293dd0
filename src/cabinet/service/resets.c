/* No reset lowers a meter: what one takes away is itself metered, so the books still balance. */
#include "page.h"

#include <kioskade/games/catalogue.h>
#include <kioskade/kit/period.h>

static void mark_meters(void *context, const struct ledger *ledger, struct change *change)
{
    const struct service *service = context;
    period_reset(ledger, period_date(service->parts.calendar, service->parts.router->context.now),
                 change);
}

static void clear_scores(void *service, const struct ledger *ledger, struct change *change)
{
    (void)service;
    change_remove_all(change, ledger, "scores.");
}

static void clear_balances(void *service, const struct ledger *ledger, struct change *change)
{
    (void)service;
    for (char id[LEDGER_KEY_SIZE] = ""; ledger_next_id(ledger, "game", id);) {
        const struct game_type *type = catalogue_type_of(id);
        if (type && type->forfeit)
            type->forfeit(ledger, id, change);
    }
}

static void clear_credits(void *service, const struct ledger *ledger, struct change *change)
{
    (void)service;
    int64_t credits = ledger_number(ledger, "credits", 0);
    change_add(change, "credits", -credits);
    change_add(change, "meter.cabinet.credits_cleared", credits);
}

static void forget_settings(void *service, const struct ledger *ledger, struct change *change)
{
    (void)ledger;
    struct desk *desk = ((struct service *)service)->parts.desk;
    /* The PIN may be the only way in. */
    struct settings forgotten = *desk->file;
    TEXT_COPY(forgotten.service.pin, ((struct service *)service)->settings->service.pin);
    desk->try_out(desk, &forgotten);
    desk->keep(desk, change);
}

static const struct reset {
    const char *id, *label, *question, *detail, *done;
    struct amendment amendment;
} resets[] = {
    {"meters",
     TR_LATER("PERIOD METERS"),
     TR_LATER("Reset the period?"),
     TR_LATER("A new period begins now, with its meters at zero. Lifetime meters stay."),
     TR_LATER("The period meters were reset."),
     {mark_meters, false,
      "service menu: "
      "The period meters were reset."}},
    {"scores",
     TR_LATER("SCORES"),
     TR_LATER("Erase the scores?"),
     TR_LATER("Every game's score table is emptied for good."),
     TR_LATER("The scores were erased."),
     {clear_scores, true,
      "service menu: "
      "The scores were erased."}},
    {"balances",
     TR_LATER("BALANCES"),
     TR_LATER("Reset the balances?"),
     TR_LATER("Every slot machine's game ends, and its balance is lost."),
     TR_LATER("The balances were reset."),
     {clear_balances, true,
      "service menu: "
      "The balances were reset."}},
    {"credits",
     TR_LATER("CREDITS"),
     TR_LATER("Clear the credits?"),
     TR_LATER("Credits that have not been played are lost."),
     TR_LATER("The credits were cleared."),
     {clear_credits, false,
      "service menu: "
      "The credits were cleared."}},
    {"settings",
     TR_LATER("MENU SETTINGS"),
     TR_LATER("Forget the settings?"),
     TR_LATER("Games, price, picture and all but the PIN go back to the INI file, or else the "
              "defaults."),
     TR_LATER("The menu's settings were forgotten."),
     {forget_settings, false,
      "service menu: "
      "The menu's settings were forgotten."}},
};

struct asking {
    const struct reset *reset; /* NULL while the list is shown */
    const struct reset *begun; /* until it is saved, or has failed */
};

static void begin(struct service *service, const struct reset *reset)
{
    ((struct asking *)service->state)->begun = reset;
    amender_request(service->parts.amender, &reset->amendment, service, &service->reset_receipt);
}

static struct pace tick(struct service *service, millis now)
{
    (void)now;
    struct asking *asking = service->state;
    if (asking->begun && !service_await_amendment(service, tr(asking->begun->done)))
        asking->begun = NULL;
    return PACE_STILL;
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    struct asking *asking = service->state;
    const struct reset *asked = asking->reset;
    if (!asked && control->action == ACTION_BACK)
        return false;
    asking->reset = asked ? NULL : &resets[control->value];
    if (asked && control->action != ACTION_BACK)
        begin(service, asked);
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area =
        page_frame(service, scene, tr("Each one asks first. Lifetime meters are never reset."));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    struct size grid = scene_is_portrait(scene) ? (struct size){1, 5} : (struct size){2, 3};
    area = rect_centered(area, area.w, min32(area.h, scene_units(scene, 18) * grid.h));
    for (int32_t i = 0; i < (int32_t)COUNT_OF(resets); i++) {
        struct control control = {
            .rect = page_cell(scene, area, grid, i), .value = i, .primary = i == 0};
        TEXT_COPY(control.id, resets[i].id);
        control.label = tr(resets[i].label);
        page_tile(scene, control, NULL);
    }
    const struct reset *asked = ((const struct asking *)service->state)->reset;
    if (asked)
        ui_question(scene, &cabinet_theme, tr(asked->question), tr(asked->detail), tr("CANCEL"),
                    (struct control){.id = "confirm", .label = tr("RESET")});
}

const struct page resets_page = {.name = "resets",
                                 .title = TR_LATER("RESETS"),
                                 .state_size = sizeof(struct asking),
                                 .outlasts_games = true,
                                 .activate = activate,
                                 .tick = tick,
                                 .view = view};
